"""How each bot has done, in games between two sides."""

import math
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q
from django.db.models.functions import Mod
from django.utils import timezone

from games.bots.levels import EXPERT
from games.engine.rules import RULES
from games.gamelog.state import DEALT
from games.models import Seat

# Against Expert. Or a bot could improve its record by leaving the games that it was losing.
LOST_IF_LEFT_FOR = timedelta(hours=1)
_Z = 1.96


@dataclass(slots=True)
class Record:
    won: int = 0
    games: int = 0

    @property
    def margin(self) -> float:
        """At 95%, by Agresti and Coull, so that a few games never claim a margin of nothing.

        >>> round(Record(50, 100).margin, 3), round(Record(3, 3).margin, 2)
        (0.096, 0.34)
        """
        games = self.games + _Z**2
        share = (self.won + _Z**2 / 2) / games
        return _Z * math.sqrt(share * (1 - share) / games)


def against_people(bots: list[int]) -> dict[int, Record]:
    people = _on_the_other_side(player__is_bot=False)
    return _records(bots, Q(people, game__winner__isnull=False))


def against_expert(bots: list[int]) -> dict[int, Record]:
    was_left = Q(game__phase__in=DEALT, game__moved_at__lt=timezone.now() - LOST_IF_LEFT_FOR)
    is_decided = Q(game__winner__isnull=False) | was_left
    return _records(bots, Q(_on_the_other_side(level=EXPERT.name), is_decided, game__room=None))


def _on_the_other_side(**sitter: object) -> Exists:
    seats = Seat.objects.filter(game=OuterRef("game"), **sitter)
    return Exists(seats.alias(side=Mod("index", 2)).exclude(side=Mod(OuterRef("index"), 2)))


def _records(bots: list[int], which: Q) -> dict[int, Record]:
    two_sided = [name for name, rules in RULES.items() if rules.sides == 2]
    seats = Seat.objects.filter(which, player__in=bots, game__rules__in=two_sided).order_by()
    rows = seats.values_list("player", "game__rules", "index", "game__winner", "resigned")
    records: dict[int, Record] = defaultdict(Record)
    for bot, form, seat, winner, resigned, games in rows.annotate(Count("pk")):
        records[bot].games += games
        records[bot].won += games * (RULES[form].side_of(seat) == winner and not resigned)
    return records
