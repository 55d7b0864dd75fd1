"""New games, and the seats at them."""

from django.db import transaction
from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import Level
from games.engine.errors import Refusal
from games.engine.rules import RULES
from games.limits import OPEN_ROOMS_PER_PLAYER
from games.match.entries import Act, Entry
from games.match.state import Match, Phase
from games.models import Game, Room, Seat
from games.services import codes, results
from games.services.changes import publish
from games.services.log import append
from games.services.reseeding import new_master
from games.services.tables import Table


class TooManyRooms(Refusal):
    code = "too_many_rooms"
    reason = (
        f"{OPEN_ROOMS_PER_PLAYER} of your rooms are waiting for a friend. The lobby lists them: "
        "use one of those, or call one off."
    )


@transaction.atomic
def play_computer(player: Player, level: Level) -> Game:
    player.level = level.name
    player.save(update_fields=["level"])
    return start(Game(), [Seat(player=player), Seat(level=level.name)])


@transaction.atomic
def open_room(host: Player, *, rated: bool = True) -> Game:
    Player.objects.select_for_update(no_key=True).get(pk=host.pk)  # Two tabs may press at once.
    unjoined = host.seats.filter(game__phase=Phase.WAITING, game__room__isnull=False)
    if unjoined.count() >= OPEN_ROOMS_PER_PLAYER:
        raise TooManyRooms
    return start(Game(room=Room(), rated=rated), [Seat(player=host)])


def start_rematch(table: Table) -> None:
    """A new game, with new seeds and a new cut, for the same seats in the same room."""
    game = table.game
    seats = [Seat(player=seat.player, level=seat.level) for seat in table.seats]
    rematch = Game(room=game.room, rules=game.rules, public=game.public, rated=game.rated)
    game.sequel = start(rematch, seats)


def sit(table: Table, seat: Seat) -> None:
    append(table, _seated(table, seat))


def start(game: Game, seats: list[Seat]) -> Game:
    if game.room:
        codes.hold(game.room)
    game.save(force_insert=True)
    table = Table(game, [], Match(RULES[game.rules]))
    house = Entry(Act.HOUSE, value=new_master())
    append(table, house, *(_seated(table, seat) for seat in seats))
    publish(table)
    return game


def _seated(table: Table, seat: Seat) -> Entry:
    seat.game, seat.index = table.game, len(table.seats)
    seat.away_since = timezone.now() if seat.player else None
    seat.save()
    table.seats.append(seat)
    if seat.player:
        table.game.over_daily_limit = results.is_over_daily_limit(table, seat.player)
    return Entry(Act.SIT, seat.index, seat.level)
