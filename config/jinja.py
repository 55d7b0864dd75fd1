"""The site's Jinja environment: the table's, with what each app adds in its `templating.py`."""

from importlib import import_module
from typing import Any

import jinja2
from django.templatetags.static import static
from django.urls import reverse

from table.scene import templating

_APPS = ("web", "accounts_anon", "study", "records", "competitions", "pegboard", "api", "duplicate")


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def environment(**options: Any) -> jinja2.Environment:
    made = templating.environment(url, static, **options)
    for app in _APPS:
        offered = import_module(f"{app}.templating")
        made.filters |= {each.__name__: each for each in offered.FILTERS}
        made.globals |= {each.__name__: each for each in offered.GLOBALS}
    made.globals["request"] = None  # The page for a server error is drawn with none.
    return made
