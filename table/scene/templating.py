"""The Jinja environment that draws a table. It needs no Django, and the site's builds on it."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, MutableMapping
from functools import lru_cache
from pathlib import PurePath
from typing import Any

import jinja2
import segno
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from table.scene import cards
from table.scene.pips import EVERY_CARDS_PIPS


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Every rendering copies them. With Jinja's own `ChainMap` a table takes 12% longer."""
        return {**self.globals, **(d or {})}


class JoinLines(Extension):
    """A template's line break and indentation are sent as one space, which shows the same.

    So how a template is wrapped can't split a sentence, or add to every table on the socket.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                yield token._replace(value=re.sub(r" *\n[ \n]*", " ", token.value))
            else:
                yield token


def environment(
    url: Callable[..., str], static: Callable[[str], str], **options: Any
) -> jinja2.Environment:
    """`url` takes a route's name and its arguments, and `static` the path of a file."""
    usual: dict[str, Any] = {
        "loader": jinja2.PackageLoader("table", "jinja2"),
        "auto_reload": False,
    }
    always = {"autoescape": True, "undefined": jinja2.StrictUndefined, "cache_size": -1}
    made = Environment(**usual | options | always, extensions=[JoinLines])
    made.globals = {"url": url, "static": static, "every_cards_pips": EVERY_CARDS_PIPS}
    own = [capfirst, pluralize, countdown, qr_code, fragment, fragments]
    filters: list[Any] = [*cards.FILTERS, *own]
    made.filters |= {each.__name__: each for each in filters}
    return made


def capfirst(words: object) -> str:
    text = str(words)
    return text[:1].upper() + text[1:]


def pluralize(how_many: int, one: str = "", many: str = "s") -> str:
    return one if how_many == 1 else many


def countdown(seconds: int | None) -> str:
    """A time that the page goes on counting down by itself."""
    if seconds is None:
        return ""
    timer = Markup('<b role="timer" data-seconds="{}">{}:{:02}</b>')
    return timer.format(seconds, *divmod(seconds, 60))


def qr_code(link: str) -> Markup:
    svg = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3)
    return Markup(svg)  # noqa: S704 The link becomes the shape of a path, and none of it text.


@jinja2.pass_environment
def fragment(templates: jinja2.Environment, value: Hashable, name: str) -> Markup:
    """A small template of one value that recurs is drawn once, and kept.

    Without that a table takes 40% longer. The template knows its value by the name of its
    file: table/peg.html gets `peg`, and nothing else.
    """
    return _drawn(templates.get_template(name), value)


@jinja2.pass_environment
def fragments(templates: jinja2.Environment, values: Iterable[Hashable], name: str) -> Markup:
    template = templates.get_template(name)
    return Markup("".join([_drawn(template, value) for value in values]))  # noqa: S704


@lru_cache(maxsize=4096)
def _drawn(template: jinja2.Template, value: Hashable) -> Markup:
    html = template.render({PurePath(str(template.name)).stem: value})
    return Markup(html.strip())  # noqa: S704 The template has escaped it.
