from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.display import counter
from games.engine.cards import NotationError
from games.engine.notation import TypedCards, read_cards


@require_safe
def count(request: HttpRequest) -> HttpResponse:
    text, crib = request.GET.get("cards", ""), bool(request.GET.get("crib"))
    typed = TypedCards((), suited=True)
    context: dict[str, object] = {"text": text, "crib": crib}
    try:
        typed = read_cards(text)
        context |= counter.analysis(typed, crib=crib)
    except NotationError as error:
        context["error"] = str(error)
    context |= {"cards": typed.cards, "suitless": not typed.suited, "picker": counter.picker(typed)}
    return render(request, "study/count.html", context)
