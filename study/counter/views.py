from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.bots.cores import STUDY
from games.bots.expert import choices as expert
from games.bots.observation import Observation
from games.engine.notation import TypedCards
from games.engine.notation.agreeing import agreed_dealer, agreed_scores
from games.engine.rules import Rules
from games.engine.state import opening_scores
from study.counter.answer import Context, answer
from study.forms import PositionForm
from web import limits
from web.throttling import at_most, in_a_child


@require_safe
@at_most(limits.COUNT_PER_ADDRESS)
def count(request: HttpRequest) -> HttpResponse:
    context = answer(request.GET.dict(), partial(_about_a_deal, request.GET))
    return render(request, "study/count.html", context)


def _about_a_deal(query: QueryDict, deal: TypedCards, rules: Rules) -> tuple[bool, Context]:
    position = _position(query, deal, rules)
    dealer = position["dealer"].data if position.data else True
    if rules.seats == 2:
        return dealer, _experts_view(deal, position, rules)
    # Expert must also be told which of the others deals, and /position asks that.
    asked = {"cards": " ".join(deal.write(deal.cards)), "dealer": int(dealer), "rules": rules.name}
    return dealer, {"ask_expert": reverse("position", query=asked)}


def _position(query: QueryDict, typed: TypedCards, rules: Rules) -> PositionForm:
    """As the address gives it, and the words round the cards. They must not disagree."""
    given = {name: query[name] for name in ("me", "them", "dealer") if name in query}
    form = PositionForm(given, rules)
    if not form.is_valid():
        return form
    ticked = form.cleaned_data["dealer"] if "dealer" in given else None
    dealer = agreed_dealer([typed], ticked)
    scores = agreed_scores([typed], form.cleaned_data["me"], form.cleaned_data["them"])
    said = zip(("me", "them", "dealer"), (*scores, dealer), strict=True)
    return PositionForm(given | {name: each for name, each in said if each is not None}, rules)


def _experts_view(typed: TypedCards, form: PositionForm, rules: Rules) -> dict[str, object]:
    # Asking again takes the position from the form alone, so that it can be changed there.
    context: dict[str, object] = {
        "position": form,
        "just_the_cards": " ".join(typed.write(typed.cards)),
    }
    if not form.is_valid():
        return context
    scores = form.cleaned_data["me"] or 0, form.cleaned_data["them"] or 0
    dealer = form.cleaned_data["dealer"]
    at_the_deal = scores if any(scores) else opening_scores(rules, int(not dealer))
    seen = Observation("discard", typed.cards, dealer, at_the_deal, "", rules=rules)
    return context | {"throws": in_a_child(STUDY, partial(expert.options, seen))}
