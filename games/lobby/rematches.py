"""Another game for the same seats: a rematch, or a fresh start when a seed has been lost."""

from games.gamelog.entries import Act, Entry, Why
from games.gamelog.errors import NotAllowed
from games.limits import REMATCHES_PER_PLAYER
from games.lobby.starting import start
from games.models import Game, Seat
from games.runtime import rates
from games.store.changes import append
from games.table.state import Table


def offer(table: Table, seat: int) -> None:
    """The last to offer one starts it."""
    _ration(table, seat)
    append(table, Entry(Act.REMATCH, seat))
    if table.state.want_rematch >= table.state.people:
        start_rematch(table)


def start_rematch(table: Table) -> None:
    """A new game, with new seeds and a new cut, for the same seats in the same room."""
    _follow_with(table, Game())


def start_afresh(table: Table, seat: int) -> None:
    """Call off a game whose `seat` has its seed on another device, and start one in its place.

    Another seed is already open, so a new one in the same game would be a re-roll.
    """
    opened = {pledge.seat for pledge in table.state.commitments[0].pledges if pledge.seed}
    if not opened or seat in opened:
        raise NotAllowed("This game can go on with the seeds that it has.")
    _ration(table, seat)
    append(table, Entry(Act.ABORT, seat, Why.AFRESH))
    table.save()  # So that it is no longer among the pair's rated games for the day.
    _follow_with(table, Game(afresh_for=seat, queued_at=table.game.queued_at))


def _ration(table: Table, seat: int) -> None:
    """These store a game with no request, which is what the site's other limits count."""
    if not rates.in_process.hit(REMATCHES_PER_PLAYER, str(table.seats[seat].player_id)):
        raise NotAllowed("That is a lot of new games. Please try again in ten minutes.")


def _follow_with(table: Table, new: Game) -> None:
    old = table.game
    new.format, new.rules, new.room, new.rated = old.kind.name, old.rules, old.room, old.rated
    old.sequel = start(new, [Seat(player=seat.player, level=seat.level) for seat in table.seats])
