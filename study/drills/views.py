"""Drills. A question is all in its address, and a POST of the answer is what is stored."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import capfirst
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts_anon.identity import saved_visitor, visitor
from games.bots.cores import STUDY
from games.engine.cards import NotationError, codes
from games.engine.events import Shown
from games.engine.items import points_of
from games.engine.muggins import as_meant
from games.engine.notation import TypedCards, read_cards
from games.engine.notation.filling import with_least_suits
from games.engine.notation.starter import WITH_STARTER
from games.positions.drills import Kind, kind_of, position_for, show_for
from games.positions.ranking import rank
from games.store import reviews, seeds
from study.addresses import choice_query, position_address
from study.drills import drills
from study.positions import display as page
from study.positions.forms import TypedPositionForm, chosen_in
from study.positions.views import no_such_position
from table.scene.counts import count_of
from web import limits
from web.throttling import at_most, in_a_child

ABOUT = {
    Kind.DISCARDS: "Six cards, and two to throw.",
    Kind.PEGGING: "The play so far, and a card to lay.",
    Kind.COUNTING: "A hand or a crib, and its total.",
    Kind.ENDGAMES: "Near the game hole, where only getting home first counts.",
}

# Marks a run of the player's mistakes alone, which ends when none is due.
_ONLY_MISTAKES = "mistakes"


class TotalForm(forms.Form):
    total = forms.IntegerField(
        label="Your total",
        min_value=0,
        max_value=29,
        error_messages=dict.fromkeys(
            ["required", "invalid", "min_value", "max_value"],
            "A total is a whole number from 0 to 29.",
        ),
        widget=forms.NumberInput({"inputmode": "numeric", "autofocus": True}),
    )


@require_safe
@never_cache
def every_kind(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    kinds = [(kind, about, drills.tally(player, kind)) for kind, about in ABOUT.items()]
    context = {
        "kinds": kinds,
        "mistakes": drills.mistakes(player),
        "being_reviewed": reviews.order_for(player),
    }
    return render(request, "study/drills.html", context)


@require_safe
@never_cache
def next_mistake(request: HttpRequest) -> HttpResponse:
    if mistake := drills.due(visitor(request)):
        return redirect(f"{_address(mistake.kind, mistake.question)}&{_ONLY_MISTAKES}=1")
    return redirect("drills")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@at_most(limits.COUNT_PER_ADDRESS)
def drill(request: HttpRequest, kind: str) -> HttpResponse:
    if "cards" not in request.GET:
        return redirect(_address(kind, _next_question(request, Kind(kind))))
    return _count(request) if kind == Kind.COUNTING else _choose(request)


def _next_question(request: HttpRequest, kind: Kind) -> str:
    if mistake := drills.due(visitor(request), kind):
        return mistake.question
    if kind is Kind.COUNTING:
        return urlencode(_query_of(show_for(seeds.fresh_seed())))
    return urlencode(in_a_child(STUDY, partial(position_for, kind, seeds.fresh_seed())).query)


def _choose(request: HttpRequest) -> HttpResponse:
    form = TypedPositionForm(request.GET)
    if not form.is_valid():
        return no_such_position(request, form.cause)
    # A question is of real cards, which the page shows, so a starter that was left out is turned.
    position, is_answering = form.reading.drawn(str(form.query)), request.method == "POST"
    kind, question = kind_of(position), urlencode(position.query)
    chosen = chosen_in(request.POST if is_answering else request.GET)
    context: dict[str, object] = {"felt": page.felt(position.view)}
    ranking = in_a_child(STUDY, partial(rank, position.seen)) if chosen else None
    if ranking and (verdict := ranking.verdict_on(chosen)):
        right = not verdict.is_mistake
        if is_answering:
            return _answered(request, kind, question, choice_query(position, chosen), right=right)
        context |= {
            "verdict": verdict,
            "right": right,
            "choices": page.choices(ranking, chosen),
            "as_a_position": position_address(position, chosen),
        }
    elif is_answering:
        context["error"] = "Choose a card that fits." if position.thrown else "Choose two cards."
    return _page(request, kind, question, context)


def _count(request: HttpRequest) -> HttpResponse:
    try:
        typed = _to_count(request.GET["cards"], crib=request.GET.get("crib") == "1")
    except NotationError as cause:
        return no_such_position(request, f"{capfirst(str(cause))}.")
    shown = Shown(0, typed.cards[:-1], typed.cards[-1], typed.crib, counted=True)
    question, truth = urlencode(_query_of(shown)), points_of(shown.items)
    given = request.POST if request.method == "POST" else request.GET
    form = TotalForm(given if "total" in given else None)
    context: dict[str, object] = {"shown": shown, "form": form}
    if form.is_valid():
        said = form.cleaned_data["total"]
        right = truth == as_meant(said)
        if request.method == "POST":
            return _answered(request, Kind.COUNTING, question, {"total": [said]}, right=right)
        count = count_of("The crib" if shown.crib else "The hand", shown, shown.items)
        context |= {"said": said, "right": right, "count": count}
    return _page(request, Kind.COUNTING, question, context)


def _to_count(text: str, *, crib: bool) -> TypedCards:
    """A drill shows real cards, so any that were typed with no suit get one that earns nothing."""
    typed = read_cards(text, crib=crib)
    if len(typed.cards) != WITH_STARTER:
        raise NotationError(f"a count takes five different cards, and that is {len(typed.cards)}")
    return replace(with_least_suits(typed), crib=crib or typed.crib)


def _query_of(shown: Shown) -> dict[str, str]:
    cards = codes((*sorted(shown.cards), shown.starter))
    return {"cards": " ".join(cards), "crib": str(int(shown.crib))}


def _answered(
    request: HttpRequest, kind: Kind, question: str, answer: dict[str, list[str]], *, right: bool
) -> HttpResponse:
    drills.answer(saved_visitor(request), kind, question, right=right)
    return redirect(reverse("drill", args=[kind], query=dict(request.GET.lists()) | answer))


def _page(
    request: HttpRequest, kind: Kind, question: str, context: dict[str, object]
) -> HttpResponse:
    player, only_mistakes = visitor(request), _ONLY_MISTAKES in request.GET
    context |= {
        "kind": kind,
        "before": drills.met_before(player, question),
        "tally": drills.tally(player, kind),
        "onward": reverse("next-mistake") if only_mistakes else reverse("drill", args=[kind]),
    }
    absent = dict.fromkeys(["verdict", "count", "shown", "felt", "form", "error", "by_points"])
    return render(request, "study/drill.html", absent | context)


def _address(kind: str, question: str) -> str:
    return f"{reverse('drill', args=[kind])}?{question}"
