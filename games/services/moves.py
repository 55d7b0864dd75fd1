"""What a seated player asks of their game."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils import timezone

from games.limits import REMATCHES_PER_PLAYER
from games.match.entries import Act, Entry, Why
from games.match.errors import GameOver, NotAllowed, Stale
from games.match.state import Decision
from games.models import Seat
from games.services import hand_records, liveness, pauses, presence, queue, rates, reseeding, timers
from games.services.changes import changing
from games.services.log import append
from games.services.starting import start_afresh, start_rematch
from games.services.tables import Table

# A browser does these by itself, or may, so they don't show that anyone is looking at it.
_UNATTENDED = (Act.COMMIT, Act.RECOMMIT, Act.OPEN, Act.GO)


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


class Wish(StrEnum):
    """What a player may ask that is not itself an entry of the log."""

    HERE = "here"
    WAIT = "wait"
    COVER = "cover"
    TAKE_OVER = "take_over"
    PLAY_ON = "play_on"  # withdraws an offer to pause


def submit(game_id: str, request: Request) -> Table:
    """Raises a `Refusal`, and then nothing has changed and nobody has been told."""
    entry = request.entry
    with changing(game_id) as table:
        seat = table.seats[entry.actor]
        if entry.act not in _UNATTENDED:
            presence.touch(table, seat)
        if _puts_away_a_count(table, seat, request):
            return table
        if request.decision not in (None, table.match.decision):
            raise GameOver if table.match.result else Stale
        if request.seed_round not in (None, table.match.seed_round):
            raise Stale
        _require_the_right(table, entry)
        _ration_sequels(seat, entry)
        _do(table, entry)
    return table


def grant(game_id: str, seat: int, wish: Wish) -> Table:
    """Raises a `Refusal`, as `submit` does."""
    with changing(game_id) as table:
        presence.touch(table, table.seats[seat])
        if wish is Wish.TAKE_OVER:
            reseeding.take_over(table, seat)
        elif wish is Wish.PLAY_ON:
            pauses.withdraw_offer(table, seat)
        elif wish is not Wish.HERE:
            absent = table.opponent_of(seat)
            if not (table.game.room_id and timers.is_under_way(table) and absent.away_since):
                raise NotAllowed("That is for a private room, while your friend is away.")
            absent.waited_for = wish is Wish.WAIT
            absent.save()
            table.changed = True
    return table


def count_own(game_id: str, seat: int, said: OwnCount) -> Table:
    """Raises a `Refusal`, as `submit` does. It moves no peg: there is no muggins."""
    with changing(game_id) as table:
        presence.touch(table, table.seats[seat])
        hand_records.say_total(table, seat, said.hand, said.total, crib=said.crib)
    return table


def _do(table: Table, entry: Entry) -> None:
    if entry.act is Act.PAUSE:
        pauses.pause(table, entry.actor)
    elif entry.act is Act.RESUME:
        pauses.resume(table, entry.actor)
    else:
        append(table, entry)
    if entry.act is Act.REMATCH and table.match.want_rematch >= table.match.people:
        start_rematch(table)
    elif entry.act is Act.ABORT and entry.value == Why.AFRESH:
        start_afresh(table, entry.actor)
    elif entry.act is Act.ABORT:
        queue.send_back(table, [other for other in table.seats if other.index != entry.seat])


def _ration_sequels(seat: Seat, entry: Entry) -> None:
    """These two store a new game, with no request for the site's other limits to count."""
    asks = entry.act is Act.REMATCH or (entry.act is Act.ABORT and entry.value == Why.AFRESH)
    if asks and not rates.in_process.hit(REMATCHES_PER_PLAYER, str(seat.player_id)):
        raise NotAllowed("That is a lot of new games. Please try again in ten minutes.")


def _puts_away_a_count(table: Table, seat: Seat, request: Request) -> bool:
    """Next hand, on a count that the house bot has already moved the game on from."""
    hand = request.decision.hand if request.decision else None
    if request.entry.act is not Act.READY or hand is None or hand != seat.unread_count:
        return False
    seat.unread_count = None
    seat.save()
    table.changed = True
    return True


def _require_the_right(table: Table, entry: Entry) -> None:
    """The conditions that the log can't judge, as they depend on who is there."""
    if entry.act is Act.TAKE and not table.match.result:
        claimable = timers.claimable_from(table, table.opponent_of(entry.actor))
        if claimable is None or claimable > timezone.now() or liveness.is_just_back():
            raise NotAllowed("The game can be taken only while your opponent has long been away.")
    elif entry.act is Act.ABORT and entry.value == Why.AFRESH and not table.match.result:
        opened = {pledge.seat for pledge in table.match.commitments[0].pledges if pledge.seed}
        if not opened or entry.seat in opened:
            raise NotAllowed("This game can go on with the seeds that it has.")
    elif entry.act is Act.RESIGN and table.match.solo:
        raise NotAllowed("A single hand can’t be resigned. Just leave it, or take a fresh one.")
    elif entry.act is Act.REMATCH and not table.can_be_played_again:
        raise NotAllowed("This game can’t have a rematch.")
