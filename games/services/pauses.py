"""Pausing a game between friends, and resuming it. Only a person's press does either."""

from games.match.entries import Act, Entry
from games.match.errors import NotAllowed, Repeated
from games.match.replay import extend
from games.models import Excuse
from games.services.log import append
from games.services.tables import Table


def needs_agreement(table: Table) -> bool:
    """Or whoever was losing could pause, leave, and let the game expire unrated."""
    return table.game.counts and table.all_here


def pause(table: Table, seat: int) -> None:
    """Pause the game, or offer to."""
    if not table.game.room_id:
        raise NotAllowed("Only a game in a private room can be paused.")
    entry, asker = Entry(Act.PAUSE, seat), table.seats[seat]
    extend(table.match, entry)  # An offer is refused wherever the pause itself would be.
    if needs_agreement(table) and not table.opponent_of(seat).offers_pause:
        if asker.offers_pause:
            raise Repeated("You have already asked for a pause.")
        asker.offers_pause = table.changed = True
        asker.save()
        return
    append(table, entry)
    for each in table.seats:
        each.offers_pause = False
        each.save()


def withdraw_offer(table: Table, seat: int) -> None:
    asker = table.seats[seat]
    if not asker.offers_pause:
        raise Repeated("You aren’t asking for a pause.")
    asker.offers_pause, table.changed = False, True
    asker.save()


def resume(table: Table, seat: int) -> None:
    """An open page doesn't show that the other player has seen this. Only their touch will."""
    if not table.all_here:
        raise NotAllowed("The game stays paused until you are both here.")
    append(table, Entry(Act.RESUME, seat))
    other = table.opponent_of(seat)
    other.excuse = Excuse.PAUSED
    other.save()
