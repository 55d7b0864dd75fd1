from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import limits
from games.bots.expert.choices import throws
from games.display.pages import counter
from games.engine.cards import NotationError
from games.engine.notation import TypedCards, read_cards
from games.views.forms import PositionForm
from games.views.throttling import at_most, study


@require_safe
@at_most(limits.COUNT_PER_ADDRESS)
def count(request: HttpRequest) -> HttpResponse:
    text, crib = request.GET.get("cards", ""), bool(request.GET.get("crib"))
    typed = TypedCards((), suited=True)
    context: dict[str, object] = {"text": text, "crib": crib, "own": None}
    try:
        typed = read_cards(text)
        position = _position(request.GET, typed)
        dealer = position["dealer"].data if position.data else True
        context |= counter.analysis(typed, crib=crib or typed.crib, dealer=dealer)
        if "discards" in context:
            context |= _experts_view(typed, position)
            if threw := request.GET.get("threw"):
                context |= {"threw": threw, "own": counter.own_discard(typed, threw)}
    except NotationError as error:
        context["error"] = str(error)
    context |= {"typed": typed, "picker": counter.picker(typed), "most_cards": counter.MOST_CARDS}
    return render(request, "study/count.html", context)


def _position(query: QueryDict, typed: TypedCards) -> PositionForm:
    """As the address gives it. Failing that, the words round the cards may say who deals."""
    given = {name: query[name] for name in PositionForm.base_fields if name in query}
    return PositionForm(given or ({} if typed.dealer is None else {"dealer": typed.dealer}))


def _experts_view(typed: TypedCards, form: PositionForm) -> dict[str, object]:
    if not (form.is_valid() and typed.suited):
        return {"position": form}
    scores = form.cleaned_data["me"] or 0, form.cleaned_data["them"] or 0
    work = partial(throws, typed.cards, scores, dealer=form.cleaned_data["dealer"])
    return {"position": form, "throws": study(work)}
