"""Play again: a room like the last one, with a regular invited to it."""

from django.db import transaction

from accounts_anon.models import Player
from games.friends import regulars
from games.gamelog.errors import NotAllowed
from games.lobby import rooms
from games.lobby.set_up import SetUp
from games.models import Game, Room
from games.players.game_lists import invited_to, turns_waiting
from games.store.changes import changing
from push import outbox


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
        if waiting := invited_to(another).filter(seats__player=one).first():
            return waiting
    last = Game.objects.get(pk=found[0].last_game)
    game = rooms.open_room(
        host, rated=last.rated, set_up=SetUp.of(last), fill_level=last.fill_level, invited=guest
    )
    assert game.room
    words = f"{host} invites you", f"To a {'slow ' * game.kind.slow}game of cribbage."
    address = game.room.get_absolute_url()
    outbox.post(guest, outbox.Notice(f"from-{host.pk}", *words, address, turns_waiting(guest)))
    return game


def decline(game_id: str, guest: Player) -> None:
    if invited_to(guest).filter(pk=game_id).exists():
        with changing(game_id) as table:
            Room.objects.filter(games=table.game).update(declined=True)
            table.redraw()
