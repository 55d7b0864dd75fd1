"""A player who asks to be forgotten."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from accounts_anon.identity import erase
from accounts_anon.models import Player
from accounts_anon.signals import erased
from games.gamelog.entries import Act, Entry
from games.models import Game, Invitation, Parting
from games.store import broadcast
from games.store.changes import append, changing


@transaction.atomic
def delete_player(player: Player) -> None:
    """Erase them, and give up their unfinished games. The games stay, for their opponents."""
    # A game's lock comes before a player's or a club's.
    list(
        Game.objects.filter(pk__in=_live_games(player))
        .order_by("pk")
        .select_for_update(no_key=True)
    )
    erase(player)
    erased.send(Player, player=player)
    _delete_single_hands(player)
    player.hand_records.all().delete()
    player.drills.all().delete()
    player.remarks.all().delete()
    Parting.objects.filter(Q(player=player) | Q(other=player)).delete()
    Invitation.objects.filter(guest=player).delete()
    for game_id in _live_games(player):  # again, as another of their devices may have begun one
        _give_up(game_id, player)


def _live_games(player: Player) -> list[str]:
    on_a_screen = Q(game__seats__connections__isnull=False)
    in_play = Q(game__ended_at=None) | Q(game__seats__turn_since__isnull=False)
    return sorted(set(player.seats.filter(in_play | on_a_screen).values_list("game", flat=True)))


def _delete_single_hands(player: Player) -> None:
    """Nobody else had a part in these."""
    single_hands = Game.objects.filter(attempt__player=player)
    for game in single_hands.filter(seats__connections__isnull=False):
        transaction.on_commit(partial(broadcast.announce, game.id, game.revision + 1))
    single_hands.delete()


def _give_up(game_id: str, player: Player) -> None:
    with changing(game_id) as table:
        table.redraw()
        index = table.seat_of(player)
        if index is None or table.state.result or index in table.state.resigned:
            return
        if table.seats[index].place:  # A guest in a room that is still filling.
            table.reseat([each for each in table.seats if each.index != index])
        else:
            append(table, Entry(Act.RESIGN if table.state.hands else Act.ABORT, index))
