"""The one cache of HTML: a small template of one value that recurs, such as a card, is drawn once.

A fragment knows its value by the name of its file: table/peg.jinja gets `peg`, and nothing else.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from pathlib import PurePath

from django import template
from django.conf import settings
from django.utils.safestring import SafeString

from web.loading import template_named

register = template.Library()


@register.filter
@lru_cache(maxsize=0 if settings.DEBUG else 4096)
def fragment(value: Hashable, name: str) -> SafeString:
    return SafeString(template_named(name).render({PurePath(name).stem: value}).strip())


@register.filter
def fragments(values: Iterable[Hashable], name: str) -> SafeString:
    return SafeString("".join([fragment(value, name) for value in values]))
