"""The computer's turn, and hints. Those too slow to work out under a game's lock are questions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from games.bots.levels import HOUSE_BOT, LEVELS, VERSIONS, Level
from games.bots.observation import observe
from games.bots.seat import bot_move, random_value
from games.engine.cards import codes
from games.engine.moves import Move
from games.engine.view import seat_view
from games.gamelog.entries import entry_for
from games.gamelog.state import Decision
from games.models import Game, Seat
from games.review.hints import Hint, hint_for
from games.store.changes import append, changing
from games.store.due import Chore, Job, is_pending
from games.store.table import Table
from web.slow_work import Step


@dataclass(frozen=True, slots=True)
class Question:
    """`work` holds one seat's view and no more, and may be called in any process."""

    game_id: str
    decision: Decision
    chore: Chore
    work: Callable[[], Move | Hint]

    @property
    def step(self) -> Step[Move | Hint]:
        return Step(self.work, partial(answer, self))


def level_in(seat: Seat) -> Level:
    """The house bot has the seat of a person who has resigned."""
    if seat.level_version:
        return VERSIONS[f"{seat.level}/{seat.level_version}"]
    return LEVELS[seat.level] if seat.level else HOUSE_BOT


def move(level: Level, table: Table, seat: int) -> None:
    append(table, entry_for(turn_of(level, table, seat)(), by=level.signature))


def question_in(table: Table, chore: Chore) -> Question | None:
    """None if the chore is quick."""
    if chore.job not in (Job.BOT_MOVE, Job.HINT):
        return None
    ask = partial(Question, table.game.id, table.state.decision, chore)
    view = seat_view(table.state.hands[-1].state, chore.seat)
    seen = observe(view, random="")
    if chore.job is Job.HINT:
        return ask(partial(hint_for, seen))
    level = level_in(table.seats[chore.seat])
    is_slow = seen.decision in level.slow_at and len(view.usable) > 1
    return ask(turn_of(level, table, chore.seat)) if is_slow else None


def turn_of(level: Level, table: Table, seat: int) -> Callable[[], Move]:
    hand = table.state.hands[-1]
    view = seat_view(hand.state, seat)
    return partial(bot_move, level, view, random_value(view, hand.seed, hand.mix))


def answer(question: Question, found: Move | Hint) -> None:
    """Nothing happens if the game has moved on or been deleted, or someone has answered first."""
    with suppress(Game.DoesNotExist), changing(question.game_id) as table:
        decision, seat = question.decision, question.chore.seat
        if table.state.decision != decision or not is_pending(table, question.chore.job, seat):
            return
        if isinstance(found, Hint):
            table.game.hint_cards = " ".join(codes(found.cards))
            table.game.hint_reason = found.reason
        else:
            append(table, entry_for(found, by=level_in(table.seats[seat]).signature))
