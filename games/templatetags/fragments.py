"""The one cache of HTML: a small template of one immutable value is rendered once, while in use.

A table is drawn for two seats at every move, and most of it is as it was. A fragment knows its
value by the name of its file: table/side.html gets `side`, and nothing else.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def fragment(value: Hashable, name: str) -> SafeString:
    return (_render.__wrapped__ if settings.DEBUG else _render)(name, value)


@register.filter
def fragments(values: Iterable[Hashable], name: str) -> SafeString:
    return SafeString("".join(fragment(value, name) for value in values))


@lru_cache(maxsize=4096)
def _render(name: str, value: Hashable) -> SafeString:
    return SafeString(render_to_string(f"{name}.html", {name.rpartition("/")[2]: value}).strip())
