"""Measure one bot against another, on every core, each deal played from both seats."""

import math
import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from games.bots.cores import CORES, on_every_core
from games.bots.levels import LEVELS, VERSIONS
from games.bots.outside import OutsideBot
from games.bots.protocol import ProtocolError
from games.bots.seat import Bot, bot_move, random_value
from games.engine.deal import hand_seed, shuffle
from games.engine.draws import sha256
from games.engine.errors import IllegalMove
from games.engine.rules import STANDARD, Rules
from games.engine.state import first_hand, next_hand
from games.engine.turns import apply
from games.engine.view import seat_view

EXEC = "exec:"
OURS = LEVELS | VERSIONS
MIX = "arena"
PAIRS_PER_BATCH = 10
# An outside program is started once a batch, so its batches are long enough to repay that.
PAIRS_PER_OUTSIDE_BATCH = 100


class ArenaError(Exception):
    """A side that cannot play. The message names it and the cause."""


@dataclass(frozen=True, slots=True)
class Outcome:
    games: int
    win_rate: float
    margin: float


def play_pairs(
    sides: tuple[str, str], pairs: int, seed: str, rules: Rules = STANDARD
) -> Iterator[int]:
    """How many of each pair's two games the first side won, in order, as they finish."""
    for side in sides:
        if side not in OURS and not side.startswith(EXEC):
            raise ArenaError(f"{side!r} is not a level ({', '.join(LEVELS)}) or exec:COMMAND")
        if side in OURS and not OURS[side].can_play(rules):
            raise ArenaError(OURS[side].why_not(rules))
    largest = PAIRS_PER_BATCH if set(sides) <= set(OURS) else PAIRS_PER_OUTSIDE_BATCH
    size = min(largest, math.ceil(pairs / CORES))
    batches = [range(start, min(start + size, pairs)) for start in range(0, pairs, size)]
    for wins in on_every_core(partial(_play_batch, sides, seed, rules), batches):
        yield from wins


def outcome(wins: Sequence[int]) -> Outcome:
    """The first side's share of the games, and its 95% margin.

    The two games of a pair share their cards, so the pair is the sample. One pair won and one
    lost are added to the spread, or a short or one-sided run would claim a margin of nothing.
    """
    shares = [won / 2 for won in wins]
    margin = 1.96 * statistics.pstdev([*shares, 0, 1]) / math.sqrt(len(shares))
    return Outcome(games=2 * len(wins), win_rate=statistics.fmean(shares), margin=margin)


def play_game(bots: Sequence[tuple[str, Bot]], master: str, rules: Rules = STANDARD) -> int:
    """The side that wins a game between these named bots, one a seat. Seat 0 deals first."""
    number, state = 0, None
    while state is None or state.winner is None:
        number += 1
        seed = hand_seed(master, number)
        deck = shuffle(seed, MIX, number)
        state = next_hand(state, deck) if state else first_hand(rules, deck, dealer=0)
        while state.to_move:
            view = seat_view(state, state.to_move[0])
            name, bot = bots[state.to_move[0]]
            with _blaming(name):
                state, _ = apply(state, bot_move(bot, view, random_value(view, seed, MIX)))
    return state.winner


def _play_batch(sides: tuple[str, str], seed: str, rules: Rules, pairs: range) -> list[int]:
    with ExitStack() as running:
        bots: list[tuple[str, Bot]] = []
        for side in sides:
            with _blaming(side):
                bot = OURS.get(side) or running.enter_context(OutsideBot(side.removeprefix(EXEC)))
            bots.append((side, bot))
        return [_play_pair(bots, seed, rules, pair) for pair in pairs]


def _play_pair(bots: Sequence[tuple[str, Bot]], seed: str, rules: Rules, pair: int) -> int:
    """One bot holds a side and the other all the rest; then they change places, on the same deals.

    Of three sides, each is the lone one in turn. Two copies of one bot win a game each.
    """
    master = sha256(f"arena:{seed}:{pair}")
    lone = pair % rules.sides if rules.sides > 2 else 0
    alone = [rules.side_of(seat) == lone for seat in range(rules.seats)]
    first = play_game([bots[not is_alone] for is_alone in alone], master, rules)
    second = play_game([bots[is_alone] for is_alone in alone], master, rules)
    return (first == lone) + (second != lone)


@contextmanager
def _blaming(side: str) -> Iterator[None]:
    try:
        yield
    except ProtocolError as error:
        raise ArenaError(f"{side}: {error}") from None
    except IllegalMove as error:
        raise ArenaError(f"{side}: illegal move: {error}") from None
