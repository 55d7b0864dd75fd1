from functools import lru_cache
from typing import Any

from django.conf import settings
from django.template.loader import get_template


@lru_cache(maxsize=0 if settings.DEBUG else None)
def template_named(name: str) -> Any:
    """From the engine that its suffix names."""
    return get_template(name, using="jinja2" if name.endswith(".jinja") else "django")
