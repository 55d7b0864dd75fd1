"""Jinja2, for the table. It is drawn for every seat at every move, and Django's engine is slow."""

from typing import Any

import jinja2
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import capfirst, floatformat, pluralize
from django.templatetags.static import static
from django.urls import reverse

from games.templatetags import cards, clocks, fragments, qr, typed


def environment(**options: Any) -> jinja2.Environment:
    """A missing value is blank, and so is any attribute of one, as in Django's templates."""
    options["undefined"] = jinja2.ChainableUndefined
    made = jinja2.Environment(**options)  # noqa: S701 - Django turns autoescaping on
    made.globals = {"static": static, "url": lambda name, *args: reverse(name, args=args)}
    made.filters |= {each.__name__: each for each in (capfirst, floatformat, ordinal, pluralize)}
    for library in (cards, clocks, fragments, qr, typed):
        made.filters |= library.register.filters
    return made
