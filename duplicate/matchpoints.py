"""Ranking a duplicate night: a point for each player beaten on a game, and a half for a tie."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor, inf
from typing import Generic

from competitions.models import USUAL_ROUNDS
from competitions.ranking import WIN, Totals, Who


@dataclass(frozen=True, slots=True)
class Standing(Generic[Who]):
    place: int
    player: Who
    by_game: list[float | None]  # None for one that they didn't finish
    points: float
    most: int  # that anyone could have had

    @property
    def totals(self) -> Totals:
        """For a season, as an ordinary night's games, won in the same share as its points.

        The spread is those beaten less those lost to, and so keeps the order.

        >>> Standing(1, 1, [], points=6, most=8).totals.game_points
        14
        """
        wins = floor(USUAL_ROUNDS * self.points / self.most + 0.5)
        spread = int(2 * self.points) - self.most
        return Totals(WIN * wins, wins, spread, plus=None, games=None, skunked=None, pegs=None)


def standings(games: Sequence[Mapping[Who, float]]) -> list[Standing[Who]]:
    """Each game is what those who finished it gave away. They all beat anyone who didn't.

    >>> [each.points for each in standings([{1: 0.5, 2: 0.5, 3: 4.0}, {1: 2.0, 2: 1.0}])]
    [3.5, 2.5, 0]
    """
    players = list(dict.fromkeys(player for game in games for player in game))
    earned = {who: [_points(who, game, players) for game in games] for who in players}
    totals = {who: sum(filter(None, theirs)) for who, theirs in earned.items()}
    most = len(games) * (len(players) - 1)
    return [
        Standing(
            1 + sum(n > totals[who] for n in totals.values()), who, earned[who], totals[who], most
        )
        for who in sorted(players, key=lambda who: -totals[who])
    ]


def _points(player: Who, game: Mapping[Who, float], everyone: list[Who]) -> float | None:
    if player not in game:
        return None
    others = [game.get(other, inf) for other in everyone if other != player]
    return sum((theirs > game[player]) + (theirs == game[player]) / 2 for theirs in others)
