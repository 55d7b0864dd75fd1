"""The playoffs' bracket. A player is their seed, from 1, and rounds and ties count from 1 too."""

import math
from collections.abc import Mapping

Slot = tuple[int, int]  # a round, and a tie in it
Places = tuple[int | None, int | None]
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


def bracket(seeds: int, winners: Mapping[tuple[int, int], int]) -> list[list[Places]]:
    """Each round's ties, from top to bottom. None is a player who is yet to come through.

    `winners` is by a tie's two players, the higher seed first.

    >>> bracket(3, {})
    [[(1, 0), (2, 3)], [(1, None)]]
    """
    through: list[int | None] = [
        each if each <= seeds else BYE for each in _first_line(rounds_for(seeds))
    ]
    rounds = []
    while len(through) > 1:
        rounds.append(list(zip(through[::2], through[1::2], strict=True)))
        through = [
            one if other == BYE else winners.get(_in_order(one or 0, other or 0))
            for one, other in rounds[-1]
        ]
    return rounds


def ties(seeds: int, winners: Mapping[tuple[int, int], int]) -> dict[Slot, tuple[int, int]]:
    """Every tie whose players are known, the higher seed first.

    >>> ties(3, {}), ties(3, {(2, 3): 3})[2, 1]
    ({(1, 2): (2, 3)}, (1, 3))
    """
    return {
        (number, tie): _in_order(one, other)
        for number, its in enumerate(bracket(seeds, winners), start=1)
        for tie, (one, other) in enumerate(its, start=1)
        if one and other
    }


def early_losers(seeds: int, winners: Mapping[tuple[int, int], int]) -> list[int]:
    """Those who lost their first tie, unless it was the final. Nobody, until all that is known.

    They are in order of the seed who was due to lose, so that correcting a tie moves nobody else.

    >>> early_losers(5, {(4, 5): 4, (2, 3): 3}), early_losers(5, {(4, 5): 4, (2, 3): 3, (1, 4): 4})
    ([], [1, 2, 5])
    >>> early_losers(4, {(1, 4): 4, (2, 3): 2})
    [3, 1]
    """
    first_ties: dict[int, tuple[int, int]] = {}
    for its in bracket(seeds, winners)[:-1]:
        for one, other in its:
            for seed in filter(None, (one, other) if other != BYE else ()):
                first_ties.setdefault(seed, _in_order(one or 0, other or 0))
    if not all(tie in winners for tie in first_ties.values()):
        return []
    due_to_lose = {tie: seed for seed, tie in sorted(first_ties.items())}
    losers = [seed for seed, tie in first_ties.items() if winners[tie] != seed]
    return sorted(losers, key=lambda seed: due_to_lose[first_ties[seed]])


def _in_order(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _first_line(rounds: int) -> list[int]:
    """
    >>> _first_line(3)
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    line = [1]
    for _ in range(rounds):
        line = [each for seed in line for each in (seed, 2 * len(line) + 1 - seed)]
    return line
