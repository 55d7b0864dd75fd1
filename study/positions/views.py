"""Any position, with its choices ranked; and the rest of its hand, against the computer."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.bots.cores import STUDY
from games.engine.cards import PACK, SUITS, codes
from games.engine.draws import sha256
from games.engine.moves import Discard, Play
from games.engine.rules import RULES
from games.positions import playing_on
from games.positions.position import Position
from games.positions.ranking import rank_as_read
from games.store import seeds
from study.addresses import choice_query, position_address
from study.positions import display as page
from study.positions.forms import TypedPositionForm, cards_named, chosen_in
from web import limits
from web.pages import turned_away
from web.throttling import at_most, in_a_child

_BY_SUIT = [PACK[suit :: len(SUITS)] for suit in range(len(SUITS))]


@require_safe
@at_most(limits.COUNT_PER_ADDRESS)
def position(request: HttpRequest) -> HttpResponse:
    query = request.GET
    is_given = query.keys() & {"cards", "threw", "starter", "play"}
    form = TypedPositionForm(query) if is_given else TypedPositionForm(initial=query.dict())
    context: dict[str, object] = {"form": form, "pack": _BY_SUIT, "choices": None}
    context["forms"] = {
        name: {"cards": rules.dealt, "threw": rules.discards, "seats": rules.seats}
        for name, rules in RULES.items()
    }
    ranking = in_a_child(STUDY, partial(rank_as_read, form.reading)) if form.is_valid() else None
    if ranking:
        found, chosen = form.reading.position, chosen_in(query)
        marked = form.query | choice_query(found, chosen)
        context |= {
            "assumed": form.reading.assumed,
            "any_starter": bool(form.reading.starters),
            "felt": page.felt(found.view),
            "choices": page.choices(ranking, chosen, by_points=query.get("by") == "points"),
            "by_chance": reverse("position", query=marked | {"by": "chance"}),
            "by_points": reverse("position", query=marked | {"by": "points"}),
            "link": request.build_absolute_uri(reverse("position", query=form.query)),
            "play_on": found.rules.seats == 2 and reverse("play-on", query=form.query),
        }
    elif form.is_valid():
        form.add_error(
            None, "At this score the crib can decide the game. Say which cards you threw."
        )
    return render(request, "study/position.html", context)


@require_safe
@at_most(limits.COUNT_PER_ADDRESS)
def play_on(request: HttpRequest) -> HttpResponse:
    form = TypedPositionForm(request.GET)
    if not form.is_valid():
        return no_such_position(request, form.cause)
    if form.reading.position.rules.seats > 2:
        return no_such_position(request, "Only a game of two players can be played on.")
    if not (seed := request.GET.get("seed", "")[:64]):
        seed = seeds.fresh_seed()
        return redirect(_play_on_address(form.reading.drawn(seed), seed))
    start = form.reading.drawn(seed)
    thrown, laid = cards_named("throw", request.GET), cards_named("lay", request.GET)
    played = in_a_child(STUDY, partial(playing_on.play_on, start, seed, thrown, laid))

    so_far = [*start.query.items(), ("seed", seed)]
    for move in played.moves:
        if isinstance(move, Discard):
            so_far += [("throw", code) for code in codes(move.cards)]
        elif isinstance(move, Play):
            so_far.append(("lay", str(move.card)))
    context = {
        "played": played,
        "felt": page.felt(played.view),
        "so_far": so_far,
        "start": position_address(start),
        "again": _play_on_address(start, seed),
        "afresh": reverse("play-on", query=start.query),
        "here": played.view.usable and position_address(Position.of(played.view)),
        "onward": played.next_deal and _play_on_address(played.next_deal, sha256(seed)[:8]),
    }
    return render(request, "study/play_on.html", context)


def no_such_position(request: HttpRequest, cause: str) -> HttpResponse:
    return turned_away(request, "There is no such position", cause)


def _play_on_address(start: Position, seed: str) -> str:
    return reverse("play-on", query=start.query | {"seed": seed})
