"""A player's grade and best hands in any form, and costs and averages in the standard game."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Avg, Case, Count, Q, QuerySet, When
from django.db.models.functions import Coalesce, Greatest, Mod
from django.db.models.lookups import Exact
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.events import Shown
from games.engine.items import points_of
from games.engine.rules import STANDARD
from games.models import Game, HandRecord
from games.players import game_lists
from games.store.loading import tables_of
from records.grade import HANDS_GRADED, Grade, HandCost, grade

HANDS_CHARTED = 500
BEST_SHOWS = 3
MONTH = timedelta(days=30)


class Cost(NamedTuple):
    """Points given away in one hand. One that ended before they laid a card has no pegging."""

    game_id: str
    dealer: bool
    discard: float
    pegging: float | None
    solo: bool = False  # a practice or daily hand, which is no game


@dataclass(frozen=True, slots=True)
class BestShow:
    game: Game
    number: int
    shown: Shown
    points: int


def costs(player: Player) -> list[Cost]:
    """Of their latest hands, oldest first."""
    judged = _records_with_dealer(player).filter(discard_cost__isnull=False)
    latest = judged.order_by("-pk").values_list(
        "game", "dealer", "discard_cost", "pegging_cost", "game__solo"
    )
    return [Cost(*row) for row in latest[:HANDS_CHARTED]][::-1]


def grade_of(player: Player) -> Grade:
    """From hands that they played unaided, and that have been reviewed."""
    judged = game_lists.hands_told(player).filter(discard_cost__isnull=False).order_by("-pk")
    rows = judged.values_list("discard_cost", Coalesce("pegging_cost", 0.0), "game__rules")
    lately = Q(game__ended_at__gt=timezone.now() - MONTH)
    this_month, before = (
        [HandCost(*row) for row in rows.filter(when)[:HANDS_GRADED]] for when in (lately, ~lately)
    )
    return grade(this_month, before)


def averages(player: Player) -> dict[str, Any]:
    """Named as in `ladder.Averages`, with the `hands`, `games` and `singles` behind them."""
    played = _records_with_dealer(player).filter(on_record=True)
    deals = Q(dealer=True)
    return played.aggregate(
        hands=Count("pk"),
        games=Count("game", distinct=True, filter=Q(game__solo=False)),
        singles=Count("pk", filter=Q(game__solo=True)),
        hand_as_dealer=Avg("hand", filter=deals),
        hand_as_non_dealer=Avg("hand", filter=~deals),
        own_crib=Avg("crib"),
        play_as_dealer=Avg("pegged", filter=deals),
        play_as_non_dealer=Avg("pegged", filter=~deals),
    )


def best_shows(player: Player) -> list[BestShow]:
    """From games that they know to be over. The earliest of equals comes first."""
    known = game_lists.decided(player).values("game")
    records = HandRecord.objects.of(player).filter(on_record=True, game__in=known)
    ranked = records.alias(best=Greatest(Coalesce("hand", 0), Coalesce("crib", 0)))
    best = list(ranked.filter(best__gt=0).order_by("-best", "pk")[:BEST_SHOWS])
    games = Game.objects.filter(pk__in=[record.game_id for record in best])
    tables = {table.game.id: table for table in tables_of(games)}
    found = [
        BestShow(table.game, record.number, event, points_of(event.items))
        for record in best
        for table in [tables[record.game_id]]
        for event in table.state.hands[record.number - 1].state.events
        if isinstance(event, Shown) and event.counted and event.seat == table.seat_of(player)
    ]
    return sorted(found, key=lambda each: -each.points)[:BEST_SHOWS]


def _records_with_dealer(player: Player) -> QuerySet[Any]:
    """Of the standard game, whose deal alternates and whose first crib is always counted."""
    records = HandRecord.objects.of(player)
    parity = Mod("number", 2)
    dealt_first = Q(game__in=records.filter(number=1, crib__isnull=False).values("game"))
    # Not `^`, which Django spells out with each side twice.
    return (
        game_lists.hands_told(player)
        .filter(game__rules=STANDARD.name)
        .annotate(dealer=Case(When(dealt_first, then=Exact(parity, 1)), default=Exact(parity, 0)))
    )
