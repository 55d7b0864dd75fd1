"""Who plays whom in each round. Players are numbers, and None is the spare chair."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from random import Random

Chair = int | None
Pair = tuple[int, Chair]
Round = list[Pair]
Meetings = Counter[frozenset[Chair]]

# How hard `replan` tries: its attempts, times their rounds, times the players squared.
_EFFORT = 100_000
_MOST_ATTEMPTS = 300
_UNFAIR = 10_000  # A spare chair out of turn costs more than any number of meetings could.


def round_robin(players: Sequence[int], rounds: int) -> list[Round]:
    """Everyone meets everyone, and has the spare chair, before any of that comes round again.

    >>> round_robin([1, 2, 3], rounds=3)
    [[(2, 3), (1, None)], [(1, 2), (3, None)], [(3, 1), (2, None)]]
    """
    fixed, *circle = _chairs(players)
    planned = []
    for _ in range(rounds):
        pairs = [(circle[0], fixed)]
        pairs += [(circle[n], circle[-n]) for n in range(1, len(circle) // 2 + 1)]
        planned.append(_tidy(pairs))
        circle.insert(0, circle.pop())
    return planned


def replan(players: Sequence[int], rounds: int, earlier: Sequence[Pair]) -> list[Round]:
    """The remaining rounds, for a field that has changed. It is always the same for the same input.

    The spare chair always goes to someone who is due it. Two may have to meet again too soon, and
    this has the fewest such games that were found.
    """
    if not (earlier and rounds):
        return round_robin(players, rounds)
    chairs, chance = _chairs(players), Random(0)  # noqa: S311 - it need only be varied
    attempts = min(_MOST_ATTEMPTS, 1 + _EFFORT // (max(rounds, 1) * len(chairs) ** 2))
    best = _attempt(chairs, rounds, earlier, chance)
    for _ in range(attempts):
        if not best[0]:
            break
        best = min(best, _attempt(chairs, rounds, earlier, chance), key=lambda each: each[0])
    return best[1]


def due_the_spare_chair(players: Collection[int], earlier: Sequence[Pair]) -> set[int]:
    """Those who have had it least, but not whoever had it last if there is anyone else.

    >>> due_the_spare_chair([1, 2, 3], [(3, None), (1, None), (2, None)])
    {1, 3}
    """
    holders = [one for one, other in earlier if other is None]
    turns = Counter(holders)
    fewest = min(turns[each] for each in players)
    due = {each for each in players if turns[each] == fewest}
    return due - set(holders[-1:]) or due


def is_too_soon(pair: Pair, players: Collection[int], earlier: Iterable[Pair]) -> bool:
    """Whether either of them would meet the other again before meeting everyone."""
    met = Counter(map(frozenset, earlier))
    least = (min(met[frozenset((one, other))] for other in {*players} - {one}) for one in pair)
    return any(met[frozenset(pair)] > times for times in least)


def _chairs(players: Sequence[int]) -> list[Chair]:
    return [None, *players] if len(players) % 2 else [*players]


def _tidy(pairs: Iterable[tuple[Chair, Chair]]) -> Round:
    """The spare chair comes second, in the last pair."""
    ordered = ((one, other) if one is not None else (other, one) for one, other in pairs)
    whole = [(one, other) for one, other in ordered if one is not None]
    return sorted(whole, key=lambda pair: pair[1] is None)


def _attempt(
    chairs: list[Chair], rounds: int, earlier: Sequence[Pair], chance: Random
) -> tuple[int, list[Round]]:
    """With how many meetings in it come round too soon."""
    met: Meetings = Counter(map(frozenset, earlier))
    players, spare = (
        [each for each in chairs if each is not None],
        [p for p in earlier if p[1] is None],
    )
    too_soon, planned = 0, []
    have_played = {each for pair in earlier for each in pair}
    for number in range(rounds):
        due = due_the_spare_chair(players, spare)
        if number == 0:  # Nobody is given a win for being late.
            due = {each for each in due if each in have_played} or due
        pairs = _least_met(chairs, met, due, chance)
        for pair in pairs:
            for chair in pair if (times := met[frozenset(pair)]) else ():
                others = (other for other in chairs if other != chair)
                too_soon += times > min(met[frozenset((chair, other))] for other in others)
        met.update(map(frozenset, pairs))
        planned.append(_tidy(pairs))
        spare += [pair for pair in planned[-1] if pair[1] is None]
    return too_soon, planned


def _least_met(
    chairs: list[Chair], met: Meetings, due: set[int], chance: Random
) -> list[tuple[Chair, Chair]]:
    """Pair them at random, then swap opponents for as long as that helps."""

    def cost(pairs: tuple[tuple[Chair, Chair], ...]) -> int:
        return sum(
            _UNFAIR * due.isdisjoint(pair) if None in pair else met[frozenset(pair)] ** 2
            for pair in pairs
        )

    order = chance.sample(chairs, len(chairs))
    pairs = list(zip(order[::2], order[1::2], strict=True))
    improved = True
    while improved:
        improved = False
        for n, m in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = now = pairs[n], pairs[m]
            if (
                cost(now)
                and (best := min(now, ((a, c), (b, d)), ((a, d), (b, c)), key=cost)) != now
            ):
                (pairs[n], pairs[m]), improved = best, True
    return pairs
