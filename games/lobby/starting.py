"""New games, and the seats at them."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import Level
from games.engine.draws import sha256
from games.engine.rules import RULES
from games.formats import COMPUTER
from games.gamelog.entries import Act, Entry
from games.gamelog.state import GameState, Phase
from games.lobby import codes
from games.lobby.set_up import USUAL, SetUp
from games.models import Game, Seat
from games.players import rating
from games.store.changes import append, publish
from games.store.seeds import new_master
from games.store.table import Table


@transaction.atomic
def play_computer(player: Player, level: Level, press: str = "", set_up: SetUp = USUAL) -> Game:
    """A `press` that comes twice gets the same game, as long as that is yet to be played."""
    player.level = level.name
    player.save(update_fields=["level"])  # This locks the player, as the two may come at once.
    alike = begun_by(player, press).filter(seats__level=level.name, **set_up.columns)
    if begun := alike.filter(phase=Phase.COMMITTING).first():
        return begun
    bots = [Seat(level=level.name) for _ in range(1, set_up.rules.seats)]
    game = Game(format=COMPUTER.name, press=press, **set_up.columns)
    return start(game, [Seat(player=player), *bots])


def start(
    game: Game,
    seats: list[Seat],
    *,
    master: str = "",
    seed: str = "",
    first_dealer: int | None = None,
) -> Game:
    """Store a game of any format, with these seats taken. Call it in a transaction.

    The rest is only for a format that says that its deals are chosen, repeated or dealt offline.
    With a `seed` for seat 0, it is dealt at once.
    """
    kind = game.kind
    assert kind.coaching.chosen_deals or kind.repeated or kind.offline or not master
    if game.room:
        codes.hold(game.room)
    game.rated = game.rated and game.kind.may_be_rated(game.rules)
    game.save(force_insert=True)
    table = Table(game, [], GameState(RULES[game.rules]))
    house = Entry(Act.HOUSE, value=master or new_master())
    seating = [_seated(table, seat) for seat in seats]
    seeding = [Entry(Act.COMMIT, 0, sha256(seed)), Entry(Act.OPEN, 0, seed)] if seed else []
    append(table, house, *_options(table, first_dealer), *seating, *seeding)
    publish(table)
    return game


def sit(table: Table, seat: Seat) -> None:
    append(table, _seated(table, seat))


def begun_by(player: Player, press: str) -> QuerySet[Game]:
    return Game.objects.filter(seats__player=player, press=press) if press else Game.objects.none()


def _options(table: Table, first_dealer: int | None) -> Iterator[Entry]:
    if table.format.offline:
        yield Entry(Act.OFFLINE)
    if table.game.muggins:
        yield Entry(Act.WITH_MUGGINS)
    if table.format.repeated:
        yield Entry(Act.REPEATED)
    if match := table.game.match:
        first_dealer = match.first_dealer(table.state.rules)
    if first_dealer is not None:
        yield Entry(Act.FIRST_DEALER, first_dealer)


def _seated(table: Table, seat: Seat) -> Entry:
    seat.away_since = timezone.now() if seat.player else None
    table.add(seat)
    if seat.player and seat.is_a_persons:
        rating.settle_the_daily_limit(table, seat.player)
    else:
        table.game.rated = False
    return Entry(Act.SIT, seat.index, seat.level)
