"""Play again: a room like the last one, with a regular invited to it."""

from django.db import transaction
from django.db.models import QuerySet

from accounts_anon.models import Player
from games.friends import regulars, turns
from games.gamelog.errors import NotAllowed
from games.gamelog.state import Phase
from games.lobby import rooms
from games.lobby.set_up import SetUp
from games.models import Game, Room
from games.store.changes import changing
from push import outbox


def open_to(guest: Player | int) -> QuerySet[Game]:
    """The games that they are invited to, and have yet to sit down at."""
    if isinstance(guest, Player) and guest.pk is None:
        return Game.objects.none()
    invited = Game.objects.filter(room__invited=guest, room__declined=False, phase=Phase.WAITING)
    return invited.exclude(seats__player=guest).order_by("-created_at")


@transaction.atomic
def play_again(host: Player, guest_id: int) -> Game:
    """If either has invited the other already, that is the game."""
    found = regulars.regulars_of(host, only=guest_id)
    if not found:
        raise NotAllowed("They are no longer among your regulars. A room’s link will still do.")
    # Both may press at once.
    pair = Player.objects.filter(pk__in=(host.pk, guest_id)).order_by("pk")
    [guest] = (each for each in pair.select_for_update(no_key=True) if each != host)
    for one, another in ((host, guest), (guest, host)):
        if waiting := open_to(another).filter(seats__player=one).first():
            return waiting
    last = Game.objects.get(pk=found[0].last_game)
    game = rooms.open_room(
        host, rated=last.rated, set_up=SetUp.of(last), fill_level=last.fill_level, invited=guest
    )
    assert game.room
    words = f"{host} invites you", f"To a {'slow ' * game.kind.slow}game of cribbage."
    waiting_for_them = turns.turns_waiting(guest) + open_to(guest).count()
    address = game.room.get_absolute_url()
    outbox.post(guest, outbox.Notice(f"from-{host.pk}", *words, address, waiting_for_them))
    return game


def decline(game_id: str, guest: Player) -> None:
    if open_to(guest).filter(pk=game_id).exists():
        with changing(game_id) as table:
            Room.objects.filter(games=table.game).update(declined=True)
            table.redraw()
