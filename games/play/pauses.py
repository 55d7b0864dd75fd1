"""Breaking off a game between friends: a pause, or finishing it slowly. Each takes a press.

In a rated game with both there, a pause is an offer, which can be withdrawn and lapses at the next
deal. It takes effect at once in an unrated game, or if the other has been away for 10 s.
"""

from django.dispatch import receiver

from games.formats import SLOW
from games.gamelog.entries import Act, Entry
from games.seating import Excuse
from games.signals import hand_dealt
from games.store.changes import append
from games.store.table import Table


def pause(table: Table, seat: int) -> None:
    """Pause the game, or offer to."""
    table.seats[seat].offers_pause = True
    # Or whoever was losing could pause, leave, and let the game expire unrated.
    needs_agreement = table.game.counts and table.all_here
    if not needs_agreement or all(each.offers_pause for each in table.people):
        append(table, Entry(Act.PAUSE, seat))
        drop_the_offers(table)


def resume(table: Table, seat: int) -> None:
    """An open page doesn't show that another player has seen this. Only their touch will."""
    append(table, Entry(Act.RESUME, seat))
    for other in table.others(seat):
        other.excuse = Excuse.PAUSED


def finish_slowly(table: Table, seat: int) -> None:
    """Offer to. Once everyone has, it is a slow game, and unrated."""
    table.seats[seat].offers_slow = True
    if not all(each.offers_slow for each in table.people if each.is_a_persons):
        return
    if table.state.paused:
        append(table, Entry(Act.RESUME, seat))
    table.game.format, table.game.rated = SLOW.name, False
    drop_the_offers(table)


@receiver(hand_dealt)
def drop_the_offers(table: Table, **_: object) -> None:
    for seat in table.seats:
        seat.offers_pause = seat.offers_slow = False
