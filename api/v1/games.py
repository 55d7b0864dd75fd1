"""A game, as the API gives it."""

from datetime import datetime
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from api.playing import sitting, turns
from api.tokens import Holder
from games.gamelog.state import Phase, Reason
from games.models import Game as Row
from games.store.table import Table


class Result(TypedDict):
    winner: int | None  # a side
    reason: Reason
    skunks: int


class Observation(TypedDict):
    """As in the bot protocol."""

    decision: Literal["discard", "play"]
    hand: list[str]
    dealer: bool
    scores: list[int]
    discarded: NotRequired[list[str]]
    starter: NotRequired[str]
    plays: NotRequired[list[list[str]]]
    sequence: NotRequired[list[str]]
    rules: NotRequired[str]
    dealer_seat: NotRequired[int]
    play_seats: NotRequired[list[int]]


class Pledge(TypedDict):
    seat: NotRequired[int]
    hash: str
    seed: str | None


class Commitment(TypedDict):
    """As in a receipt."""

    from_hand: int
    house: Pledge
    seats: list[Pledge]


class Turn(TypedDict):
    id: str
    decision: Literal["commit", "open", "discard", "play"]
    observation: NotRequired[Observation]
    commitments: NotRequired[list[Commitment]]


class Game(TypedDict):
    """Seats and sides count from 0, and `scores` is by side. A seat's side is `seat` mod sides."""

    id: str
    version: int
    rules: str
    phase: Phase
    seat: int
    players: list[str]
    scores: list[int]
    result: Result | None
    turn: Turn | None


class Listed(TypedDict):
    """`scores` is null until the game is over."""

    id: str
    rules: str
    kind: str
    rated: bool
    phase: Phase
    seat: int
    players: list[str]
    scores: list[int] | None
    result: Result | None
    started_at: datetime
    ended_at: datetime | None


def as_seen_by(holder: Holder, table: Table) -> dict[str, object]:
    """A person's token is shown no turn, so whoever has it can't see their cards."""
    seat = sitting.seat_in(table, holder)
    return {
        "id": table.game.id,
        "version": table.state.version,
        "rules": table.game.rules,
        "phase": table.state.phase,
        "seat": seat,
        "players": list(map(str, table.seats)),
        "scores": table.state.scores,
        "result": result_of(table.game),
        "turn": turns.turn_of(table, seat) if holder.is_bot else None,
    }


def result_of(game: Row) -> Result | None:
    if not game.reason:
        return None
    return Result(winner=game.winner, reason=Reason(game.reason), skunks=game.skunks)
