"""A player's records: facts about their own play, and no comparison with anyone's."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Avg, Count, F, Max, Q

from accounts_anon.models import Player
from games.bots.levels import LEVELS
from games.formats import off_record
from games.models import Attempt, HandRecord, Seat
from games.players import game_lists

HANDS_CHARTED = 500


@dataclass(frozen=True, slots=True)
class Statistics:
    hands: dict[str, Any]
    single_hands: dict[str, int]
    games: list[tuple[str, dict[str, int]]]  # by opponent

    @property
    def best_show(self) -> int:
        return max(self.hands["best_hand"] or 0, self.hands["best_crib"] or 0)

    @property
    def counted(self) -> int:
        return int(self.hands["hands_said"] + self.hands["cribs_said"])

    @property
    def counted_right(self) -> int:
        return int(self.hands["hands_right"] + self.hands["cribs_right"])


def statistics(player: Player) -> Statistics:
    hands = (
        HandRecord.objects.of(player)
        .filter(on_record=True)
        .aggregate(
            played=Count("pk"),
            best_hand=Max("hand"),
            best_crib=Max("crib"),
            mean_hand=Avg("hand"),
            mean_crib=Avg("crib"),
            mean_pegged=Avg("pegged"),
            hands_said=Count("hand_said"),
            cribs_said=Count("crib_said"),
            hands_right=Count("pk", filter=Q(hand_said=F("hand"))),
            cribs_right=Count("pk", filter=Q(crib_said=F("crib"))),
        )
    )
    known = game_lists.decided(player).values("game")
    singles = Attempt.objects.of(player).filter(first=True, game__in=known).exclude(discard="")
    single_hands = singles.aggregate(
        played=Count("pk"),
        won=Count("pk", filter=Q(game__winner=0)),
        clean=Count("pk", filter=Q(game__winner=0, game__assisted=False)),
        tied=Count("pk", filter=Q(game__winner=None)),
    )
    return Statistics(hands, single_hands, _games(player) if player.pk else [])


def decision_costs(player: Player) -> list[tuple[float, float | None]]:
    """Points given away in the discard and in the play of their latest hands, oldest first."""
    judged = HandRecord.objects.of(player).filter(discard_cost__isnull=False)
    latest = judged.order_by("-pk").values_list("discard_cost", "pegging_cost")[:HANDS_CHARTED]
    return [(discard or 0.0, pegging) for discard, pegging in latest][::-1]


def _games(me: Player) -> list[tuple[str, dict[str, int]]]:
    won_or_lost = game_lists.decided(me).filter(game__solo=False, game__winner__isnull=False)
    counted = won_or_lost.exclude(game_lists.is_void() | Q(game__format__in=off_record()))
    opponents = Seat.objects.filter(game__in=counted.values("game")).exclude(player=me)
    lost = Q(game__winner=F("index"))
    rows = (
        opponents.order_by()
        .values("level")
        .annotate(
            played=Count("pk"),
            won=Count("pk", filter=~lost),
            unassisted=Count("pk", filter=~lost & Q(game__assisted=False)),
            skunks_for=Count("pk", filter=~lost & Q(game__skunks__gt=0)),
            skunks_against=Count("pk", filter=lost & Q(game__skunks__gt=0)),
        )
    )
    by_level: dict[str, Any] = {row["level"]: row for row in rows}
    labels = {name: level.label for name, level in LEVELS.items()} | {"": "People"}
    return [(label, by_level[name]) for name, label in labels.items() if name in by_level]
