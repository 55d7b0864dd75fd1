"""A player's records: facts about their own play, and no comparison with another player's."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Avg, Case, CharField, Count, F, Max, OuterRef, Q, Subquery, Value, When
from django.db.models.functions import Mod
from django.db.models.lookups import Exact

from accounts_anon.models import Player
from games.bots.levels import LEVELS
from games.engine.rules import RULES, STANDARD, Rules
from games.formats import off_record
from games.models import Attempt, Seat
from games.players import game_lists
from records.milestones import results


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


def statistics(player: Player, rules: Rules = STANDARD) -> Statistics:
    """Of one form, with or without muggins."""
    hands = (
        game_lists.hands_told(player)
        .filter(on_record=True, game__rules=rules.name)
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
    known = game_lists.decided(player).filter(game__rules=rules.name).values("game")
    singles = Attempt.objects.of(player).filter(first=True, game__in=known).exclude(discard="")
    single_hands = singles.aggregate(
        played=Count("pk"),
        won=Count("pk", filter=Q(game__winner=0)),
        clean=Count("pk", filter=Q(game__winner=0, game__assisted=False)),
        tied=Count("pk", filter=Q(game__winner=None)),
    )
    return Statistics(hands, single_hands, _games(player, rules) if player.pk else [])


def forms_played(player: Player) -> list[Rules]:
    names = set(
        Seat.objects.of(player)
        .exclude(game__format__in=off_record())
        .order_by()
        .values_list("game__rules", flat=True)
        .distinct()
    )
    return [rules for name, rules in RULES.items() if name in names]


def _games(me: Player, rules: Rules) -> list[tuple[str, dict[str, int]]]:
    """A game is against people if any opponent was one."""
    counted = results(me).filter(game__rules=rules.name)
    side = Mod("index", rules.sides)
    opponents = Seat.objects.filter(game=OuterRef("game")).exclude(
        Exact(side, Mod(OuterRef("index"), rules.sides))
    )
    kind = Case(
        When(player__is_bot=True, then=Value("bots")), default="level", output_field=CharField()
    )
    first_kind = opponents.annotate(kind=kind).order_by("kind").values("kind")[:1]
    won, skunk = Q(has_won=True), Q(game__skunks__gt=0)
    rows = (
        counted.order_by()
        .values(against=Subquery(first_kind))
        .annotate(
            played=Count("pk"),
            won=Count("pk", filter=won),
            unassisted=Count("pk", filter=won & Q(game__assisted=False)),
            skunks_for=Count("pk", filter=won & skunk),
            skunks_against=Count("pk", filter=skunk & Q(score__lte=max(rules.skunk_lines))),
        )
    )
    by_level: dict[str, Any] = {row["against"]: row for row in rows}
    labels = {name: level.label for name, level in LEVELS.items()} | {"bots": "Bots", "": "People"}
    return [(label, by_level[name]) for name, label in labels.items() if name in by_level]
