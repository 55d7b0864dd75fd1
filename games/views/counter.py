from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import limits
from games.bots.expert.choices import throws
from games.display import counter
from games.engine.cards import NotationError
from games.engine.notation import TypedCards, read_cards
from games.views.forms import PositionForm
from games.views.throttling import at_most, study


@require_safe
@at_most(limits.COUNT_PER_ADDRESS)
def count(request: HttpRequest) -> HttpResponse:
    text, crib = request.GET.get("cards", ""), bool(request.GET.get("crib"))
    typed = TypedCards((), suited=True)
    context: dict[str, object] = {"text": text, "crib": crib}
    try:
        typed = read_cards(text)
        context |= counter.analysis(typed, crib=crib)
    except NotationError as error:
        context["error"] = str(error)
    if "discards" in context:
        context |= _experts_view(typed, PositionForm(request.GET))
    context |= {"cards": typed.cards, "suitless": not typed.suited, "picker": counter.picker(typed)}
    return render(request, "study/count.html", context)


def _experts_view(typed: TypedCards, form: PositionForm) -> dict[str, object]:
    if not (form.is_valid() and typed.suited):
        return {"position": form}
    scores = form.cleaned_data["me"] or 0, form.cleaned_data["them"] or 0
    work = partial(throws, typed.cards, scores, dealer=form.cleaned_data["dealer"])
    return {"position": form, "throws": study(work)}
