"""A player's wins in every form: how many, their streaks, and a few firsts worth marking."""

from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, takewhile
from typing import Any

from django.db.models import Case, Exists, F, Min, OuterRef, Q, QuerySet, When
from django.db.models.functions import Mod
from django.db.models.lookups import Exact

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.formats import off_record
from games.models import Seat
from games.players import game_lists

BIG_HAND = 24
LONGEST_SHOWN = 99  # of the streak in the lobby, which reads no more games than that


@dataclass(frozen=True, slots=True)
class Wins:
    won: int
    played: int
    streak: int
    best_streak: int


def wins(player: Player) -> Wins:
    in_order = list(results(player).values_list("has_won", flat=True))
    runs = [len(list(run)) for won, run in groupby(in_order) if won]
    streak = runs[0] if in_order and in_order[0] else 0
    return Wins(sum(runs), len(in_order), streak, max(runs, default=0))


def streak(player: Player) -> int:
    # Picked out first, or SQLite works out the result of every game before it sorts them.
    latest = _with_a_winner(player).values("pk")[:LONGEST_SHOWN]
    in_order = results(player).filter(pk__in=latest).values_list("has_won", flat=True)
    return len(list(takewhile(bool, in_order)))


def firsts(player: Player) -> list[tuple[str, datetime]]:
    """Those that they have reached, the latest first."""

    def against(level: str) -> Q:
        is_there = Exists(Seat.objects.filter(game=OuterRef("game"), level=level))
        return Q(is_there, game__assisted=False)

    found = (
        results(player)
        .filter(has_won=True)
        .aggregate(
            win=Min("game__ended_at"),
            skunk=Min("game__ended_at", filter=Q(game__skunks__gt=0)),
            hard=Min("game__ended_at", filter=against("hard")),
            expert=Min("game__ended_at", filter=against("expert")),
        )
    )
    big = Q(hand__gte=BIG_HAND) | Q(crib__gte=BIG_HAND)
    known = game_lists.decided(player).values("game")
    hands = game_lists.hands_told(player).filter(big, on_record=True, game__in=known)
    reached = {
        "Your first win": found["win"],
        "You skunked someone": found["skunk"],
        "You beat Hard, with no hints": found["hard"],
        "You beat Expert, with no hints": found["expert"],
        f"You counted {BIG_HAND} or more": hands.aggregate(at=Min("game__ended_at"))["at"],
    }
    return sorted(((what, at) for what, at in reached.items() if at), key=lambda x: x[1])[::-1]


def results(player: Player) -> QuerySet[Any]:
    """Their seats at whole games that had a winner, newest first, each with its `has_won`."""
    sides = Case(*(When(game__rules=name, then=rules.sides) for name, rules in RULES.items()))
    has_won = Q(Exact(Mod("index", sides), F("game__winner")), resigned=False)
    return _with_a_winner(player).exclude(game_lists.is_void()).annotate(has_won=has_won)


def _with_a_winner(player: Player) -> QuerySet[Seat]:
    return (
        game_lists.decided(player)
        .filter(game__solo=False, game__winner__isnull=False)
        .exclude(game__format__in=off_record())
        .order_by("-game__ended_at")
    )
