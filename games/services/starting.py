"""New games, and the seats at them."""

from django.db import transaction
from django.db.models import QuerySet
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
def play_computer(player: Player, level: Level, press: str = "") -> Game:
    """A `press` that comes twice gets the same game, as long as that is yet to be played."""
    player.level = level.name
    player.save(update_fields=["level"])  # This locks the player, as the two may come at once.
    begun = _begun_by(player, press).filter(seats__level=level.name, phase=Phase.COMMITTING).first()
    return begun or start(Game(press=press), [Seat(player=player), Seat(level=level.name)])


@transaction.atomic
def open_room(host: Player, *, rated: bool = True, press: str = "") -> Game:
    """A `press` that comes twice gets the same room, as long as that is still waiting."""
    Player.objects.select_for_update(no_key=True).get(pk=host.pk)  # Two tabs may press at once.
    if begun := _begun_by(host, press).filter(phase=Phase.WAITING, rated=rated).first():
        return begun
    unjoined = host.seats.filter(game__phase=Phase.WAITING, game__room__isnull=False)
    if unjoined.count() >= OPEN_ROOMS_PER_PLAYER:
        raise TooManyRooms
    return start(Game(room=Room(), rated=rated, press=press), [Seat(player=host)])


def start_rematch(table: Table) -> None:
    """A new game, with new seeds and a new cut, for the same seats in the same room."""
    _follow_with(table, Game())


def start_afresh(table: Table, seat: int) -> None:
    """In place of a game that `seat` has just called off, as its seed is on another device.

    Another seed was already open, so a new one in the same game would have been a re-roll.
    """
    table.save()  # So that it is no longer among the pair's rated games for the day.
    _follow_with(table, Game(afresh_for=seat, queued_at=table.game.queued_at))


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


def _begun_by(player: Player, press: str) -> QuerySet[Game]:
    return Game.objects.filter(seats__player=player, press=press) if press else Game.objects.none()


def _follow_with(table: Table, sequel: Game) -> None:
    game = table.game
    sequel.room, sequel.rules = game.room, game.rules
    sequel.public, sequel.rated = game.public, game.rated
    game.sequel = start(sequel, [Seat(player=s.player, level=s.level) for s in table.seats])


def _seated(table: Table, seat: Seat) -> Entry:
    seat.game, seat.index = table.game, len(table.seats)
    seat.away_since = timezone.now() if seat.player else None
    seat.save()
    table.seats.append(seat)
    if seat.player:
        results.settle_the_daily_limit(table, seat.player)
    return Entry(Act.SIT, seat.index, seat.level)
