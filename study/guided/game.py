"""Starting the guided game, and finding it again."""

from django.db import transaction

from accounts_anon.models import Player
from games import formats
from games.engine.draws import sha256
from games.engine.rules import SHORT
from games.lobby import starting
from games.models import Game, Seat
from study.guided.lessons import guide

# Picked from many, for deals that bring up every idea however they are played, and are kind.
MASTER = sha256("guided game 19461")
SEED = "these-deals-were-chosen"
OPPONENT = "gentle"

GUIDED = formats.register(
    formats.Format(
        "guided",
        formats.COMPUTER.timing,
        record=formats.Record(reviewed=False, in_statistics=False, title="Your guided game"),
        coaching=formats.Coaching(
            assistance=True, chosen_deals=True, guide=guide, own_count_from=2
        ),
        rematches=False,
    )
)


def unfinished(player: Player) -> Game | None:
    """Even if all that is left of it is a count of their own."""
    theirs = Seat.objects.of(player).filter(game__format=GUIDED.name).select_related("game")
    seat = theirs.order_by("game__created_at").last()
    return seat.game if seat and (seat.still_counting or not seat.game.ended_at) else None


@transaction.atomic
def begin(player: Player) -> Game:
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)  # Two tabs may press at once.
    if game := unfinished(player):
        return game
    seats = [Seat(player=player), Seat(level=OPPONENT)]
    game = Game(format=GUIDED.name, rules=SHORT.name)
    return starting.start(game, seats, master=MASTER, seed=SEED)
