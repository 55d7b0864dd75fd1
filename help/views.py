from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from help.topics import GUIDE, TOPICS


@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    return render(request, "help/contents.html", {"topics": TOPICS})


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "help/guide.html", {"topics": GUIDE})


@require_safe
def topic(request: HttpRequest, name: str) -> HttpResponse:
    if name not in TOPICS | GUIDE:
        raise Http404
    context = {
        "topic": (TOPICS | GUIDE)[name],
        "is_of_the_guide": name in GUIDE,
        "cover_after": _in_words(settings.COVER_AFTER),
        "claim_after": _in_words(settings.CLAIM_AFTER),
    }
    return render(request, f"help/{name}.html", context)


def _in_words(wait: timedelta) -> str:
    """A host may set any number of seconds.

    >>> [_in_words(timedelta(seconds=seconds)) for seconds in (60, 90, 120)]
    ['1 minute', '90 seconds', '2 minutes']
    """
    seconds = wait.total_seconds()
    number, unit = (seconds, "second") if seconds % 60 else (seconds / 60, "minute")
    return f"{number:g} {unit}{'' if number == 1 else 's'}"
