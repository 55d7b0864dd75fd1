"""A player who asks to be forgotten."""

from django.db.models import Q

from accounts_anon.identity import erase
from accounts_anon.models import Player
from games.match.entries import Act, Entry
from games.models import Game
from games.services import broadcast
from games.services.changes import changing
from games.services.log import append
from games.services.queue import send_back


def delete_player(player: Player) -> None:
    """Erase them, then give up their unfinished games. The games stay, for their opponents."""
    erase(player)  # First, so that none of their devices can start another meanwhile.
    single_hands = Game.objects.filter(attempt__player=player)  # Nobody else had a part in these.
    still_open = list(single_hands.filter(seats__connections__isnull=False))
    single_hands.delete()
    for game in still_open:
        broadcast.announce(game.id, game.revision + 1)
    player.hand_records.all().delete()
    on_a_screen = Q(game__seats__connections__isnull=False)
    for seat in player.seats.filter(Q(game__ended_at=None) | on_a_screen).distinct():
        with changing(seat.game_id) as table:
            table.changed = True
            if table.match.result:
                continue
            append(table, Entry(Act.RESIGN if table.match.hands else Act.ABORT, seat.index))
            if not table.match.hands:
                send_back(table, [other for other in table.seats if other != seat])
