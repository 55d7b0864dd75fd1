"""Room codes are few enough to guess, so wrong ones are rationed.

Past a limit even a right code must be refused, or the refusals would tell which were right. A club
shares one address, so a visitor who is refused stops using up its allowance, and a room that was
opened from an address can always be joined from it.
"""

from django.http import HttpRequest
from limits import RateLimitItemPerDay

from accounts_anon.models import Player
from games.lobby import codes, rooms
from games.models import Seat
from games.store.table import Table
from web import limits, rates
from web.throttling import Throttled, address_of, browser_of

_OPENED_HERE = RateLimitItemPerDay(1, namespace="opened")  # a mark that lapses with the room


def note_the_room(request: HttpRequest, code: str) -> None:
    rates.hit(_OPENED_HERE, address_of(request), code)


def find_room(request: HttpRequest, typed: str, player: Player) -> Table:
    """As `rooms.find`, but it may also raise `Throttled`."""
    address, code = address_of(request), codes.tidy(typed)[: codes.LONGEST + 1]
    allowances = [
        (limits.WRONG_CODES_PER_VISITOR, browser_of(request)),
        (limits.WRONG_CODES_PER_ADDRESS, (address,)),
    ]
    for rate, who in allowances:
        if not (rates.has_room(rate, *who) or _is_no_guess(address, code, player)):
            raise Throttled("Too many wrong room codes", rates.seconds_left(rate, *who))
    try:
        return rooms.find(typed, player)
    except rooms.TurnedAway:
        for rate, who in allowances:
            rates.hit(rate, *who)
        raise


def _is_no_guess(address: str, code: str, player: Player) -> bool:
    opened_here = not rates.has_room(_OPENED_HERE, address, code)
    return opened_here or Seat.objects.of(player).filter(game__room__code=code).exists()
