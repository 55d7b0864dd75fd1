"""New games, and the seats at them."""

import secrets

from django.db import transaction

from accounts_anon.models import Player
from games.bots.levels import Level
from games.engine.rules import RULES
from games.match.entries import Act, Entry
from games.match.state import Match
from games.models import Game, Room, Seat
from games.services import codes
from games.services.log import append
from games.services.tables import Table


@transaction.atomic
def play_computer(player: Player, level: Level) -> Game:
    player.level = level.name
    player.save(update_fields=["level"])
    return _start(Game(), [Seat(player=player), Seat(level=level.name)])


@transaction.atomic
def open_room(host: Player) -> Game:
    return _start(Game(room=Room()), [Seat(player=host)])


def start_rematch(table: Table) -> None:
    """A new game, with new seeds and a new cut, for the same seats in the same room."""
    game = table.game
    seats = [Seat(player=seat.player, level=seat.level) for seat in table.seats]
    game.rematch = _start(Game(room=game.room, rules=game.rules), seats)
    game.save(update_fields=["rematch"])


def sit(table: Table, seat: Seat) -> None:
    append(table, _seated(table, seat))


def _start(game: Game, seats: list[Seat]) -> Game:
    if game.room:
        codes.hold(game.room)
    game.save(force_insert=True)
    table = Table(game, [], Match(RULES[game.rules]))
    house = Entry(Act.HOUSE, value=secrets.token_hex(32))
    append(table, house, *(_seated(table, seat) for seat in seats))
    return game


def _seated(table: Table, seat: Seat) -> Entry:
    seat.game, seat.index = table.game, len(table.seats)
    seat.save()
    table.seats.append(seat)
    return Entry(Act.SIT, seat.index, seat.level)
