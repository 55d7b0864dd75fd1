"""A season's standings from its nights: which of them count, and for how much."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from competitions import ranking
from competitions.ranking import Given, Outcome, Totals, Who

A_GOOD_NIGHT = 12  # game points
ALL, TWELVE, BEST = "all", "twelve", "best"


class BadCounting(ValueError):
    """It says why, in a sentence."""


class Turnout(NamedTuple):
    """A player's night, or a whole season that came as one row of totals."""

    totals: Totals
    nights: int
    from_good_nights: int


def turnout(totals: Totals, given: Given | None = None) -> Turnout:
    if given and given.nights is not None:
        return Turnout(totals, given.nights, given.from_good_nights or 0)
    return Turnout(totals, 1, totals.game_points * (totals.game_points >= A_GOOD_NIGHT))


@dataclass(frozen=True, slots=True)
class Counting:
    way: str = ALL
    best: int = 0  # nights
    by_pegs: bool = False

    @classmethod
    def named(cls, name: str, *, by_pegs: bool = False) -> "Counting":
        """
        >>> Counting.named(" Best:20")
        Counting(way='best', best=20, by_pegs=False)
        """
        tidy = name.lower().replace(" ", "")
        if not (found := re.fullmatch(r"(all|twelve)|best:([1-9][0-9]{0,2})", tidy)):
            raise BadCounting(f"{name!r:.30} is no way to rank a season: all, twelve or best:N.")
        if found[1] == TWELVE and by_pegs:
            raise BadCounting("Nights of 12 or more go by game points, and not by total pegs.")
        return cls(found[1] or BEST, int(found[2] or 0), by_pegs)

    @property
    def name(self) -> str:
        return f"{BEST}:{self.best}" if self.way == BEST else self.way

    @property
    def in_words(self) -> str:
        """
        >>> Counting(BEST, 20, by_pegs=True).in_words
        'total pegs from each member’s best 20 nights'
        """
        nights = {
            ALL: "every night",
            TWELVE: f"nights of {A_GOOD_NIGHT} or more",
            BEST: "each member’s best " + (f"{self.best} nights" if self.best > 1 else "night"),
        }
        return f"{'total pegs' if self.by_pegs else 'game points'} from {nights[self.way]}"

    def points(self, totals: Totals) -> int:
        return (totals.pegs or 0) if self.by_pegs else totals.game_points

    def counted(self, turnouts: Sequence[Turnout]) -> int:
        if self.way == TWELVE:
            return sum(each.from_good_nights for each in turnouts)
        points = sorted((self.points(each.totals) for each in turnouts), reverse=True)
        return sum(points[: self.best or None])


@dataclass(frozen=True, slots=True)
class SeasonStanding(Generic[Who]):
    place: int
    player: Who
    totals: Totals  # of all their nights, counted or not
    counted: int
    nights: int
    from_good_nights: int
    average: float  # for a night


def standings(
    turnouts: Mapping[Who, Sequence[Turnout]], outcomes: Sequence[Outcome[Who]], counting: Counting
) -> list[SeasonStanding[Who]]:
    """Those who are level on what is counted are ranked as on a night, by all that they played."""
    totals = {who: ranking.total(e.totals for e in theirs) for who, theirs in turnouts.items()}
    counted = {who: counting.counted(theirs) for who, theirs in turnouts.items()}
    if counting.by_pegs:
        places = ranking.rank_by_pegs(totals, counted)
    else:
        places = ranking.rank(totals, outcomes, counted)
    rows = []
    for each in places:
        theirs = turnouts[each.player]
        nights, good = sum(e.nights for e in theirs), sum(e.from_good_nights for e in theirs)
        average = sum(counting.points(e.totals) for e in theirs) / (nights or 1)
        standing = each.place, each.player, each.totals, counted[each.player]
        rows.append(SeasonStanding(*standing, nights, good, average))
    return rows
