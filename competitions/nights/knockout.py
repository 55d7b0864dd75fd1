"""The playoffs' bracket. A player is their seed, from 1, and rounds and ties count from 1 too."""

import math
from collections.abc import Mapping

Slot = tuple[int, int]  # a round, and a tie in it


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


def ties(seeds: int, winners: Mapping[tuple[int, int], int]) -> dict[Slot, tuple[int, int]]:
    """Every tie whose players are known, the higher seed first. `winners` is by those players.

    >>> ties(3, {}), ties(3, {(2, 3): 3})[2, 1]
    ({(1, 2): (2, 3)}, (1, 3))
    """
    line = _first_line(rounds_for(seeds))
    through: list[int | None] = list(line)
    found = {}
    for number in range(1, rounds_for(seeds) + 1):
        pairs, through = list(zip(through[::2], through[1::2], strict=True)), []
        for tie, (one, other) in enumerate(pairs, start=1):
            if one is None or other is None:
                through.append(None)
            elif other > seeds:  # a bye
                through.append(one)
            else:
                found[number, tie] = players = min(one, other), max(one, other)
                through.append(winners.get(players))
    return found


def _first_line(rounds: int) -> list[int]:
    """
    >>> _first_line(3)
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    line = [1]
    for _ in range(rounds):
        line = [each for seed in line for each in (seed, 2 * len(line) + 1 - seed)]
    return line
