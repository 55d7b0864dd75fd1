"""The table's templates, in pages that Django's engine draws."""

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def jinja(name: str, **context: object) -> SafeString:
    return SafeString(render_to_string(f"{name}.jinja", context, using="jinja2"))
