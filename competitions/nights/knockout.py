"""The playoffs' bracket. A player is their seed, from 1, and rounds and ties count from 1 too."""

import math
from collections.abc import Mapping

Slot = tuple[int, int]  # a round, and a tie in it
Places = tuple[int | None, int | None]
Line = list[int | None]  # a round's players, top to bottom. None is yet to come through.
Winners = Mapping[tuple[int, int], int]  # by a tie's two players, the higher seed first
BYE = 0  # in the place of a seed


def qualifiers(players: int) -> int:
    """
    >>> [qualifiers(players) for players in (2, 8, 9, 30)]
    [2, 2, 3, 8]
    """
    return max(2, math.ceil(players / 4))


def rounds_for(seeds: int) -> int:
    return (seeds - 1).bit_length()


def round_name(number: int, seeds: int) -> str:
    """
    >>> [round_name(number, seeds=9) for number in (1, 2, 3, 4)]
    ['Last 16', 'Quarter-finals', 'Semi-finals', 'Final']
    """
    to_come = rounds_for(seeds) - number
    return {0: "Final", 1: "Semi-finals", 2: "Quarter-finals"}.get(to_come, f"Last {2 << to_come}")


def seeded(seeds: int) -> Line:
    """
    >>> seeded(7)
    [1, 0, 4, 5, 2, 7, 3, 6]
    """
    line = [1]
    for _ in range(rounds_for(seeds)):
        line = [each for seed in line for each in (seed, 2 * len(line) + 1 - seed)]
    return [each if each <= seeds else BYE for each in line]


def bracket(line: Line, winners: Winners) -> list[list[Places]]:
    """Each round's ties, from top to bottom.

    >>> bracket(seeded(3), {})
    [[(1, 0), (2, 3)], [(1, None)]]
    """
    rounds = []
    while len(line) > 1:
        rounds.append(list(zip(line[::2], line[1::2], strict=True)))
        line = [_winner(each, winners) for each in rounds[-1]]
    return rounds


def ties(line: Line, winners: Winners) -> dict[Slot, tuple[int, int]]:
    """Every tie whose players are known, the higher seed first.

    >>> ties(seeded(3), {}), ties(seeded(3), {(2, 3): 3})[2, 1]
    ({(1, 2): (2, 3)}, (1, 3))
    """
    return {
        (number, tie): _in_order(one, other)
        for number, its in enumerate(bracket(line, winners), start=1)
        for tie, (one, other) in enumerate(its, start=1)
        if one and other
    }


def early_losers(seeds: int, winners: Winners) -> Line:
    """The consolation's draw: those who lose their first tie, unless it is the final.

    Each tie of the second round has two places in it, for the early losers in its part of the
    bracket. So its shape never depends on who won, and correcting a tie moves nobody else.

    >>> early_losers(5, {(4, 5): 4, (2, 3): 3})
    [5, None, 2, 0]
    >>> [early_losers(5, {(4, 5): 4, (2, 3): 3, (1, 4): winner}) for winner in (1, 4)]
    [[5, 0, 2, 0], [5, 1, 2, 0]]
    """
    if seeds < 4:
        return []
    first, second, *_ = bracket(seeded(seeds), winners)
    line: Line = []
    for upper, lower, then in zip(first[::2], first[1::2], second, strict=True):
        played = [each for each in (upper, lower) if BYE not in each]
        if len(played) == 2:
            line += [_loser(each, winners) for each in played]
        elif played:
            loser = _loser(then, winners)
            line += [_loser(played[0], winners), BYE if loser in played[0] else loser]
        else:
            line += [_loser(then, winners), BYE]
    return line


def _winner(tie: Places, winners: Winners) -> int | None:
    one, other = tie
    return one if other == BYE else winners.get(_in_order(one or 0, other or 0))


def _loser(tie: Places, winners: Winners) -> int | None:
    winner = _winner(tie, winners)
    return winner and tie[tie[0] == winner]


def _in_order(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)
