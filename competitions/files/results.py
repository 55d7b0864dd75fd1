"""A night as a file gives it, and the season that several add up to."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from competitions import names, ranking
from competitions.ranking import Given, Outcome, Standing, Totals, Who
from competitions.seasons import counting
from competitions.seasons.counting import Counting, SeasonStanding, Turnout
from games.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Person:
    """What a file says of someone's night, besides figures."""

    is_guest: bool = False
    trophy: str = ""
    big_hands: tuple[int, ...] = ()


@dataclass(slots=True)
class Results:
    """A side is a player or a pair. Each is named as the file first spelled them."""

    form: Rules
    totals: dict[str, Totals] = field(default_factory=dict)
    games: list[tuple[int, Outcome[str]]] = field(default_factory=list)  # each with its round
    given: dict[str, Given] = field(default_factory=dict)  # for those with no game in the file
    sides: dict[str, tuple[str, ...]] = field(default_factory=dict)  # even those with no totals
    people: dict[str, Person] = field(default_factory=dict)
    has_only_pegs: bool = False
    title: str = ""
    date: datetime.date | None = None
    called: str = ""  # its date or its week, as the file has it
    sheet: str = ""
    row: int = 0  # where it begins

    @property
    def where(self) -> str:
        return place_of(self.sheet, self.row)

    @property
    def has_pegs(self) -> bool:
        return ranking.have_pegs(self.totals)

    @property
    def outcomes(self) -> list[Outcome[str]]:
        return [outcome for _, outcome in self.games] + ranking.ties_settled(self.given)

    def standings(self, *, by_pegs: bool = False) -> list[Standing[str]]:
        """By game points after all, if anyone's pegs weren't kept."""
        by_name = {name: self.totals[name] for name in sorted(self.totals, key=names.alphabetical)}
        if by_pegs and self.has_pegs:
            return ranking.rank_by_pegs(by_name)
        return ranking.rank(by_name, self.outcomes)


def place_of(sheet: str, row: int) -> str:
    return f"Sheet “{sheet}”, row {row}" if sheet else f"Row {row}"


def season_of(
    nights: Iterable[tuple[Results, Mapping[str, Who]]],
    way: Counting,
    is_guest: Callable[[Who], bool],
    earlier: Mapping[Who, Iterable[Turnout]],
) -> list[SeasonStanding[Who]]:
    """Each night comes with who its names are. Partners each have their pair's figures."""
    turnouts = defaultdict(list, {who: list(theirs) for who, theirs in earlier.items()})
    outcomes = []
    for night, who in nights:
        for side, totals in night.totals.items():
            for name in night.sides[side]:
                turnouts[who[name]].append(counting.turnout(totals, night.given.get(side)))
        outcomes += [
            Outcome(who[game.winner], who[game.loser], game.spread)
            for game in night.outcomes
            if game.winner and game.loser and game.winner in who and game.loser in who
        ]
    listed = sorted(turnouts, key=lambda each: names.alphabetical(str(each)))
    found = counting.standings({e: turnouts[e] for e in listed if not is_guest(e)}, outcomes, way)
    if any(each.totals.plus is None for each in found):
        return [replace(each, totals=replace(each.totals, plus=None)) for each in found]
    return found
