from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.rules import SHORT, STANDARD
from games.review.par import dealers_chance_when_level, par_holes
from ratings.charts import lines


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    chances = dealers_chance_when_level()
    rules = {share / 100: f"{share}%" for share in range(10, 100, 20)}
    ticks = {hole: str(hole) for hole in (0, *par_holes(STANDARD, dealer=True), len(chances) - 1)}
    context = {
        "chart": lines([chances], rules, ticks),
        "par": [
            (form.target, par_holes(form, dealer=True), par_holes(form, dealer=False))
            for form in (STANDARD, SHORT)
        ],
    }
    return render(request, "study/strategy.html", context)
