"""A view whose content security policy differs from the site's."""

from collections.abc import Callable
from typing import Any

from csp.decorators import csp_replace

from web.throttling import View


def allowing(directive: str, *sources: str) -> Callable[[View], View]:
    """django-csp's own decorator, whose types allow a view no arguments."""
    decorate: Any = csp_replace({directive: list(sources)})
    return lambda view: decorate(view)
