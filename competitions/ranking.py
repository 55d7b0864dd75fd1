"""Standings: what each game is worth, and who is ahead of whom."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from itertools import groupby
from operator import attrgetter
from typing import Any, Generic, TypeVar

from games.engine.rules import STANDARD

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
    """None is a figure that wasn't kept. Two are equal if they are level."""

    game_points: int = 0
    wins: int = 0
    spread: int | None = 0
    plus: int | None = 0  # the spreads of the games won
    games: int | None = field(default=0, compare=False)
    skunked: int | None = field(default=0, compare=False)
    pegs: int | None = field(default=0, compare=False)  # the game hole for a win, else their score

    @property
    def skunks(self) -> int:
        return self.game_points - WIN * self.wins


FIGURES = tuple(each.name for each in fields(Totals))
figures_of = attrgetter(*FIGURES)


def total(several: Iterable[Totals]) -> Totals:
    """
    >>> both = total([Totals(3, 1, 40, 40), Totals(2, 1, 5, None)])
    >>> both.game_points, both.plus
    (5, None)
    """
    columns = zip(*map(figures_of, several), strict=True)
    sums: list[Any] = [None if None in column else sum(column) for column in columns]
    return Totals(*sums)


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
        figures: list[Any] = list(map(stored.get, FIGURES))
        return cls(Totals(*figures), *map(stored.get, ("place", "nights", "from_good_nights")))


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    place: int
    player: Who
    totals: Totals


def add_up(outcomes: Iterable[Outcome[Who]], hole: int = STANDARD.target) -> dict[Who, Totals]:
    """
    >>> add_up([Outcome("A", "B", 31, skunk=True), Outcome("B", None, 10)])["B"]
    Totals(game_points=2, wins=1, spread=-21, plus=10, games=2, skunked=1, pegs=211)
    """
    games: dict[Who, list[Totals]] = defaultdict(list)
    for game in outcomes:
        spread = game.spread
        if game.winner is not None:
            games[game.winner].append(Totals(game.game_points, 1, spread, spread, 1, 0, hole))
        if game.loser is not None:
            games[game.loser].append(Totals(0, 0, -spread, 0, 1, int(game.skunk), hole - spread))
    return {player: total(theirs) for player, theirs in games.items()}


def ties_settled(given: Mapping[Who, Given]) -> list[Outcome[Who]]:
    """For `rank` alone: a game for each two who were level, won by the one placed higher."""
    placed: dict[Totals, dict[int, Who]] = defaultdict(dict)
    for player, theirs in given.items():
        if theirs.place is not None:
            placed[theirs.totals][theirs.place] = player
    return [Outcome(two[min(two)], two[max(two)], 0) for two in placed.values() if len(two) == 2]


def rank(
    totals: Mapping[Who, Totals],
    outcomes: Sequence[Outcome[Who]],
    counted: Mapping[Who, int] | None = None,
) -> list[Standing[Who]]:
    """Those who share a place keep their order in `totals`. A season's `counted` comes first.

    Spread parts those who are level only if all of them have one. Plus points and games together
    decide nothing unless everyone's games were kept.
    """
    all_kept = all(each.plus is not None for each in totals.values())
    beat = Counter((game.winner, game.loser) for game in outcomes if all_kept)

    def by_points(player: Who) -> tuple[int, ...]:
        return counted[player] if counted else 0, totals[player].game_points, totals[player].wins

    def by_spread(player: Who) -> tuple[int, ...]:
        return totals[player].spread or 0, (totals[player].plus or 0) * all_kept

    sharing: list[list[Who]] = []
    for level in _levels(totals, by_points):
        have_spreads = all(totals[player].spread is not None for player in level)
        for still in _levels(level, by_spread) if have_spreads else [level]:
            one, other = still[0], still[-1]
            lead = beat[one, other] - beat[other, one] if len(still) == 2 else 0
            sharing += [[one], [other]] if lead > 0 else [[other], [one]] if lead else [still]
    return _placed(sharing, totals)


def rank_by_pegs(
    totals: Mapping[Who, Totals], counted: Mapping[Who, int] | None = None
) -> list[Standing[Who]]:
    """Nothing breaks a tie."""
    pegs = counted or {player: theirs.pegs or 0 for player, theirs in totals.items()}
    return _placed(_levels(totals, lambda player: (pegs[player],)), totals)


def have_pegs(totals: Mapping[Who, Totals]) -> bool:
    return all(each.pegs is not None for each in totals.values())


def grand_slams(totals: Mapping[Who, Totals]) -> set[Who]:
    """Whoever won every game of a night that is over, and missed none. One game is too few."""
    most = max((each.games or 0 for each in totals.values()), default=0)
    return {who for who, theirs in totals.items() if theirs.wins == theirs.games == most > 1}


def _levels(players: Collection[Who], merit: Callable[[Who], tuple[int, ...]]) -> list[list[Who]]:
    return [list(level) for _, level in groupby(sorted(players, key=merit, reverse=True), merit)]


def _placed(sharing: list[list[Who]], totals: Mapping[Who, Totals]) -> list[Standing[Who]]:
    standings: list[Standing[Who]] = []
    for level in sharing:
        place = len(standings) + 1
        standings += [Standing(place, player, totals[player]) for player in level]
    return standings
