"""What any page's template may use."""

from django.contrib.humanize.templatetags.humanize import intcomma, naturaltime, ordinal
from django.http import HttpRequest
from django.template.backends.utils import csrf_input
from django.template.defaultfilters import date, floatformat
from django.utils.functional import SimpleLazyObject
from django.utils.timesince import timeuntil
from django_htmx.jinja import htmx_script


def csrf(request: HttpRequest) -> dict[str, object]:
    """One token for a whole page. Django's own `csrf_input` makes another for each form."""
    return {"csrf_input": SimpleLazyObject(lambda: csrf_input(request))}


def signed(points: float) -> str:
    """
    >>> signed(1.26), signed(-0.04)
    ('+1.3', '0.0')
    """
    if round(points, 1) == 0:
        return "0.0"
    return f"{points:+.1f}".replace("-", "\N{MINUS SIGN}")


def percent(chance: float) -> str:
    return f"{min(max(chance, 0.0), 1.0) + 0.0:.1%}"


def percent_of(part: float, whole: float) -> int:
    """
    >>> percent_of(2, 3), percent_of(0, 0)
    (67, 0)
    """
    return round(part / whole * 100) if whole else 0


FILTERS = [
    date,
    floatformat,
    intcomma,
    naturaltime,
    ordinal,
    percent,
    percent_of,
    signed,
    timeuntil,
]
GLOBALS = [htmx_script]
