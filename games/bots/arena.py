"""Measure one bot against another, on every core, each deal played from both seats."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from games.bots.cores import CORES, on_every_core
from games.bots.levels import LEVELS, VERSIONS
from games.bots.outside import OutsideBot
from games.bots.protocol import ProtocolError
from games.bots.seat import Bot, bot_move, random_value
from games.engine.deal import hand_seed, shuffle
from games.engine.draws import sha256
from games.engine.errors import IllegalMove
from games.engine.moves import Move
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

Found = TypeVar("Found")


class ArenaError(Exception):
    """A side that cannot play, or games that cannot be saved. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Outcome:
    games: int
    win_rate: float
    margin: float


@dataclass(frozen=True, slots=True)
class Played:
    """A finished game, in which seat 0 dealt first."""

    pair: int  # from 1
    game: int  # 1 or 2
    master: str
    rules: Rules
    sides: tuple[str, ...]  # by seat
    seats_of_a: tuple[int, ...]
    moves: tuple[Move, ...]


def check_sides(sides: tuple[str, str], rules: Rules) -> None:
    for side in sides:
        if side not in OURS and not side.startswith(EXEC):
            raise ArenaError(f"{side!r} is not a level ({', '.join(LEVELS)}) or exec:COMMAND")
        if side in OURS and not OURS[side].can_play(rules):
            raise ArenaError(OURS[side].why_not(rules))


def play_pairs(
    sides: tuple[str, str], pairs: int, seed: str, rules: Rules = STANDARD
) -> Iterator[int]:
    """How many of each pair's two games the first side won, in order, as they finish."""
    return (won for won, _ in study_pairs(sides, pairs, seed, rules, study=None))


def study_pairs(
    sides: tuple[str, str],
    pairs: int,
    seed: str,
    rules: Rules,
    study: Callable[[Played], Found] | None,
) -> Iterator[tuple[int, list[Found]]]:
    """As `play_pairs`, with what `study` finds in each game. It runs in another process."""
    check_sides(sides, rules)
    largest = PAIRS_PER_BATCH if set(sides) <= set(OURS) else PAIRS_PER_OUTSIDE_BATCH
    size = min(largest, math.ceil(pairs / CORES))
    batches = [range(start, min(start + size, pairs)) for start in range(0, pairs, size)]
    for batch in on_every_core(partial(_play_batch, sides, seed, rules, study), batches):
        yield from batch


def outcome(wins: Sequence[int]) -> Outcome:
    """The first side's share of the games, and its 95% margin.

    The two games of a pair share their cards, so the pair is the sample. One pair won and one
    lost are added to the spread, or a short or one-sided run would claim a margin of nothing.
    """
    shares = [won / 2 for won in wins]
    margin = 1.96 * statistics.pstdev([*shares, 0, 1]) / math.sqrt(len(shares))
    return Outcome(games=2 * len(wins), win_rate=statistics.fmean(shares), margin=margin)


def play_game(
    bots: Sequence[tuple[str, Bot]],
    master: str,
    rules: Rules = STANDARD,
    moves: list[Move] | None = None,
) -> int:
    """The side that wins a game between these named bots, one a seat. Seat 0 deals first.

    Each move is added to `moves`, if that is given.
    """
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
                move = bot_move(bot, view, random_value(view, seed, MIX))
                state, _ = apply(state, move)
            if moves is not None:
                moves.append(move)
    return state.winner


def _play_batch(
    sides: tuple[str, str],
    seed: str,
    rules: Rules,
    study: Callable[[Played], Found] | None,
    pairs: range,
) -> list[tuple[int, list[Found]]]:
    with ExitStack() as running:
        bots: list[tuple[str, Bot]] = []
        for side in sides:
            with _blaming(side):
                bot = OURS.get(side) or running.enter_context(OutsideBot(side.removeprefix(EXEC)))
            bots.append((side, bot))
        return [_play_pair(bots, seed, rules, study, pair) for pair in pairs]


def _play_pair(
    bots: Sequence[tuple[str, Bot]],
    seed: str,
    rules: Rules,
    study: Callable[[Played], Found] | None,
    pair: int,
) -> tuple[int, list[Found]]:
    """One bot holds a side and the other all the rest; then they change places, on the same deals.

    Of three sides, each is the lone one in turn. Two copies of one bot win a game each.
    """
    master = sha256(f"arena:{seed}:{pair}")
    lone = pair % rules.sides if rules.sides > 2 else 0
    won, found = 0, []
    for game, a_is_alone in ((1, True), (2, False)):
        seats = range(rules.seats)
        of_a = tuple(seat for seat in seats if (rules.side_of(seat) == lone) == a_is_alone)
        seated = [bots[seat not in of_a] for seat in seats]
        moves: list[Move] = []
        winner = play_game(seated, master, rules, moves if study else None)
        won += (winner == lone) == a_is_alone
        if study:
            sides = tuple(side for side, _ in seated)
            found.append(study(Played(pair + 1, game, master, rules, sides, of_a, tuple(moves))))
    return won, found


@contextmanager
def _blaming(side: str) -> Iterator[None]:
    try:
        yield
    except ProtocolError as error:
        raise ArenaError(f"{side}: {error}") from None
    except IllegalMove as error:
        raise ArenaError(f"{side}: illegal move: {error}") from None
