"""A player who asks to be forgotten."""

from django.db.models import Q

from accounts_anon.identity import erase
from accounts_anon.models import Player
from accounts_anon.signals import erased
from games.gamelog.entries import Act, Entry
from games.models import Game, Invitation, Parting
from games.runtime import broadcast
from games.store.changes import append, changing


def delete_player(player: Player) -> None:
    """Erase them, then give up their unfinished games. The games stay, for their opponents."""
    erase(player)  # First, so that none of their devices can start another meanwhile.
    erased.send(Player, player=player)
    single_hands = Game.objects.filter(attempt__player=player)  # Nobody else had a part in these.
    still_open = list(single_hands.filter(seats__connections__isnull=False))
    single_hands.delete()
    for game in still_open:
        broadcast.announce(game.id, game.revision + 1)
    player.hand_records.all().delete()
    player.drills.all().delete()
    player.remarks.all().delete()
    Parting.objects.filter(Q(player=player) | Q(other=player)).delete()
    Invitation.objects.filter(guest=player).delete()
    on_a_screen = Q(game__seats__connections__isnull=False)
    in_play = Q(game__ended_at=None) | Q(game__seats__turn_since__isnull=False)
    for seat in player.seats.filter(in_play | on_a_screen).distinct():
        with changing(seat.game_id) as table:
            table.redraw()
            index = table.seat_of(player)
            if index is None or table.state.result or index in table.state.resigned:
                continue
            if table.seats[index].place:  # A guest in a room that is still filling.
                table.reseat([each for each in table.seats if each.index != index])
            else:
                append(table, Entry(Act.RESIGN if table.state.hands else Act.ABORT, index))
