"""What a seated player asks of their game. A `Refusal` leaves it as it was."""

from dataclasses import dataclass

from games.controls import Control
from games.gamelog.entries import Act, Entry, Why
from games.gamelog.errors import GameOver, NotAllowed, Stale
from games.gamelog.state import Decision
from games.lobby import rematches
from games.models import Seat
from games.play import absent, outages, pauses, presence, reseeding
from games.play.allowed import require
from games.players import own_count
from games.store.changes import append, changing
from games.store.table import Table

# A browser does these by itself, or may, so they don't show that anyone is looking at it.
_UNATTENDED = (Act.COMMIT, Act.RECOMMIT, Act.OPEN, Act.GO)
_TURNS = (Act.DISCARD, Act.PLAY, Act.CLAIM, Act.ACCEPT, Act.MUGGINS, Act.READY)


@dataclass(frozen=True, slots=True)
class Request:
    """An entry to append, and what it answers, if it only makes sense as an answer."""

    entry: Entry
    decision: Decision | None = None
    seed_round: int | None = None


@dataclass(frozen=True, slots=True)
class OwnCount:
    hand: int
    total: int
    crib: bool


def submit(game_id: str, request: Request, seen: Table | None = None) -> Table:
    entry = request.entry
    with changing(game_id, seen) as table:
        seat = table.seats[entry.actor]
        if entry.act not in _UNATTENDED:
            presence.touch(table, seat)
        if _is_for_an_unread_count(seat, request):
            seat.unread_count = None
            return table
        if request.decision not in (None, table.state.decision):
            raise GameOver if table.state.result else Stale
        if request.seed_round not in (None, table.state.seed_round):
            raise Stale
        require(table, entry.actor, entry.act)
        if entry.act in _TURNS:
            seat.hurried_at = None
        _do(table, entry)
    return table


def press(game_id: str, seat: int, control: Control) -> Table:
    with changing(game_id) as table:
        presence.touch(table, table.seats[seat])
        require(table, seat, control)
        match control:
            case Control.TAKE_OVER:
                reseeding.take_over(table, seat)
            case Control.PLAY_ON:
                table.seats[seat].offers_pause = table.seats[seat].offers_slow = False
            case Control.SLOW:
                pauses.finish_slowly(table, seat)
            case Control.WAIT:
                absent.wait_for_them(table)
            case Control.COVER:
                absent.go_on_without_them(table, seat)
            case Control.HURRY:
                absent.hurry(table, seat)
            case Control.STOP_WAITING:
                append(table, Entry(Act.EXPIRE, seat))
            case Control.BAR_WATCHERS | Control.LET_WATCH:
                table.seats[seat].bars_watchers = control is Control.BAR_WATCHERS
            case Control.DECLINE:
                table.seats[seat].declines = True
    return table


def count_own(game_id: str, seat: int, said: OwnCount) -> Table:
    """It moves no peg, as a claim under muggins does."""
    with changing(game_id) as table:
        presence.touch(table, table.seats[seat])
        own_count.say_total(table, seat, said.hand, said.total, crib=said.crib)
    return table


def _do(table: Table, entry: Entry) -> None:
    match entry.act:
        case Act.PAUSE:
            pauses.pause(table, entry.actor)
        case Act.RESUME:
            pauses.resume(table, entry.actor)
        case Act.REMATCH:
            rematches.offer(table, entry.actor)
        case Act.ABORT if entry.value == Why.AFRESH:
            rematches.start_afresh(table, entry.actor)
        case Act.TAKE if outages.is_just_back():
            raise NotAllowed("The site has only just come back, so your opponent has more time.")
        case _:
            append(table, entry)


def _is_for_an_unread_count(seat: Seat, request: Request) -> bool:
    """Next hand, on a count that the game has already moved on from."""
    answers_it = request.decision is not None and request.decision.hand == seat.unread_count
    return request.entry.act is Act.READY and answers_it
