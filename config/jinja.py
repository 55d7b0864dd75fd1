"""Jinja2, for the table. It is drawn for every seat at every move, and Django's engine is slow."""

import re
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import capfirst, floatformat, pluralize
from django.templatetags.static import static
from django.urls import reverse
from jinja2.ext import Extension

from table.templatetags import cards, typed
from web.templatetags import clocks, fragments, qr


class InlineIncludes(Extension):
    """To include a template costs more than to draw most, so its source is put in its place."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        def included(tag: re.Match[str]) -> str:
            assert self.environment.loader
            text, *_ = self.environment.loader.get_source(self.environment, tag[1])
            return self.preprocess(text.removesuffix("\n"), tag[1])

        return re.sub(r'{% include "([^"]+)" %}', included, source)


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Every rendering copies them twice, which is slow for Jinja's own `ChainMap`."""
        return {**self.globals, **(d or {})}


@lru_cache(maxsize=4096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def environment(**options: Any) -> jinja2.Environment:
    """A missing value is blank, and so is any attribute of one, as in Django's templates."""
    options["undefined"] = jinja2.ChainableUndefined
    options["extensions"] = [] if options["auto_reload"] else [InlineIncludes]
    made = Environment(**options)
    made.globals = {"static": static, "url": url}
    made.filters |= {each.__name__: each for each in (capfirst, floatformat, ordinal, pluralize)}
    for library in (cards, clocks, fragments, qr, typed):
        made.filters |= library.register.filters
    return made
