"""The pages that only explain."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.ladder import LADDER
from games.bots.levels import LEVELS
from games.engine.rules import SHORT, STANDARD
from games.review.par import dealers_chance_when_level, par_holes
from ratings.charts import lines


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "study/rules.html")


@require_safe
@never_cache
def bots(request: HttpRequest) -> HttpResponse:
    return render(request, "study/bots.html", {"levels": LEVELS, "ladder": LADDER})


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    chances = dealers_chance_when_level()
    shares = {share / 100: f"{share}%" for share in range(10, 100, 20)}
    ticks = {hole: str(hole) for hole in (0, *par_holes(STANDARD, dealer=True), len(chances) - 1)}
    context = {
        "chart": lines([chances], shares, ticks),
        "par": [
            (form.target, par_holes(form, dealer=True), par_holes(form, dealer=False))
            for form in (STANDARD, SHORT)
        ],
    }
    return render(request, "study/strategy.html", context)
