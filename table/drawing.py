"""The templates that draw a table with the site's own addresses and static files."""

from pathlib import Path
from typing import cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2


def compile_the_templates() -> None:
    """So that the first players needn't wait for it."""
    for path in Path(__file__).with_name("jinja2").glob("table/*.html"):
        templates().get_template(f"table/{path.name}")


def templates() -> jinja2.Environment:
    return cast(Jinja2, engines["jinja2"]).env
