"""Keeping seeds, cards and identity tokens out of logs and error pages."""

import logging
import re
from typing import Any

from django.views.debug import SafeExceptionReporterFilter

_SECRET = re.compile(
    r"""
    [0-9a-f]{24,}  # a master, a seed, a cookie or the token of a link
    | (?<=/join/)\S+ | (?<=/move/)\S+ | (?<=/[grc]/)\S+  # a link that lets someone in
    | (?<=DETAIL:\ \ ).*  # the row that PostgreSQL refused, cards and all
    """,
    re.IGNORECASE | re.VERBOSE,
)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("(withheld)", super().format(record))


class ReporterFilter(SafeExceptionReporterFilter):
    """Django's debug page, without the variables, which hold whole games, or the cookies."""

    def get_traceback_frame_variables(self, request: Any, tb_frame: Any) -> Any:
        return []

    def get_safe_cookies(self, request: Any) -> dict[str, Any]:
        return {}
