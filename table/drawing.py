"""A table's parts, drawn with the site's own addresses and static files."""

from pathlib import Path
from typing import cast

import jinja2
from django.template import engines
from django.template.backends.jinja2 import Jinja2

from table.scene import parts
from table.scene.scene import Scene


def render(name: str, scene: Scene, **context: object) -> str:
    return parts.render(_templates(), name, scene, **context)


def compile_the_templates() -> None:
    """So that the first players needn't wait for it."""
    for path in Path(__file__).with_name("jinja2").glob("table/*.html"):
        _templates().get_template(f"table/{path.name}")


def _templates() -> jinja2.Environment:
    return cast(Jinja2, engines["jinja2"]).env
