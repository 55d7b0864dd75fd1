from django import template
from django.utils.html import format_html

register = template.Library()


@register.filter
def countdown(seconds: int | None) -> str:
    """A time that the page goes on counting down by itself."""
    if seconds is None:
        return ""
    shown = f"{seconds // 60}:{seconds % 60:02}"
    return format_html('<b role="timer" data-seconds="{}">{}</b>', seconds, shown)
