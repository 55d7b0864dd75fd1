"""Standings: what each game is worth, and who is ahead of whom."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any, Generic, TypeVar

Who = TypeVar("Who", bound=Hashable)

WIN, SKUNK = 2, 3  # game points
SPARE_CHAIR_SPREAD = 10


@dataclass(frozen=True, slots=True)
class Outcome(Generic[Who]):
    """Of one game. None is the spare chair, or the computer in it."""

    winner: Who | None
    loser: Who | None
    spread: int
    skunk: bool = False

    @property
    def game_points(self) -> int:
        return SKUNK if self.skunk else WIN


@dataclass(frozen=True, slots=True)
class Totals:
    game_points: int = 0
    wins: int = 0
    spread: int = 0
    plus: int | None = 0  # the spreads of the games won; None if the games weren't kept

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.game_points + other.game_points,
            self.wins + other.wins,
            self.spread + other.spread,
            None if self.plus is None or other.plus is None else self.plus + other.plus,
        )


@dataclass(frozen=True, slots=True)
class Given:
    """What a file says of a player, in place of their games."""

    totals: Totals
    place: int | None = None  # only where it parts two who are level
    nights: int | None = None  # these two only if the file was a season's
    from_good_nights: int | None = None

    def as_json(self) -> dict[str, Any]:
        more = asdict(self)
        totals: dict[str, Any] = more.pop("totals")
        return totals | {name: value for name, value in more.items() if value is not None}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Given":
        totals = Totals(*(stored[name] for name in ("game_points", "wins", "spread", "plus")))
        return cls(totals, *map(stored.get, ("place", "nights", "from_good_nights")))


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    place: int
    player: Who
    totals: Totals


def add_up(outcomes: Iterable[Outcome[Who]]) -> dict[Who, Totals]:
    """
    >>> add_up([Outcome("A", "B", 31, skunk=True), Outcome("B", None, 10)])["B"]
    Totals(game_points=2, wins=1, spread=-21, plus=10)
    """
    totals: dict[Who, Totals] = defaultdict(Totals)
    for game in outcomes:
        if game.winner is not None:
            totals[game.winner] += Totals(game.game_points, 1, game.spread, game.spread)
        if game.loser is not None:
            totals[game.loser] += Totals(spread=-game.spread)
    return dict(totals)


def ties_settled(given: Mapping[Who, Given]) -> list[Outcome[Who]]:
    """For `rank` alone: a game for each two who were level, won by the one placed higher."""
    placed: dict[Totals, dict[int, Who]] = defaultdict(dict)
    for player, theirs in given.items():
        if theirs.place is not None:
            placed[theirs.totals][theirs.place] = player
    return [Outcome(two[min(two)], two[max(two)], 0) for two in placed.values() if len(two) == 2]


def rank(totals: Mapping[Who, Totals], outcomes: Sequence[Outcome[Who]]) -> list[Standing[Who]]:
    """Those who share a place keep their order in `totals`.

    Plus points and games together decide nothing unless everyone's games were kept.
    """
    all_kept = all(each.plus is not None for each in totals.values())
    beat = Counter((game.winner, game.loser) for game in outcomes if all_kept)

    def merit(player: Who) -> tuple[int, ...]:
        mine = totals[player]
        return mine.game_points, mine.wins, mine.spread, (mine.plus or 0) * all_kept

    standings: list[Standing[Who]] = []
    for _, group in groupby(sorted(totals, key=merit, reverse=True), merit):
        level = list(group)
        one, other = level[0], level[-1]
        lead = beat[one, other] - beat[other, one] if len(level) == 2 else 0
        for sharing in [[one], [other]] if lead > 0 else [[other], [one]] if lead else [level]:
            place = len(standings) + 1
            standings += [Standing(place, player, totals[player]) for player in sharing]
    return standings
