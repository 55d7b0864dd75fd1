"""Play again: a room like the last one, with the regulars who sat at that invited to it."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts_anon.models import Player
from friends import regulars
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.gamelog.state import Phase
from games.lobby import rematches, rooms
from games.lobby.set_up import SetUp
from games.models import Game, Invitation, Seat
from games.play.allowed import refusal
from games.players.game_lists import invited_to, turns_waiting
from games.store.changes import changing
from games.store.loading import load
from games.store.redrawing import redraw
from push import outbox

NOT_NOW_LASTS = timedelta(hours=1)


@transaction.atomic
def play_again(player: Player, other: int) -> Game:
    """If a room or a rematch is waiting for the two of them already, that is the game."""
    met = {regular.id: regular for regular in regulars.regulars_of(player)}
    if other not in met:
        raise NotAllowed("They are no longer among your regulars. A room’s link will still do.")
    if rematch := _rematch_with(player, other, met[other].last_game):
        return rematch
    last = load(met[other].last_game)
    company = {seat.player_id: seat.index for seat in last.seats if seat.player_id}
    # Any of them may press at the same moment.
    list(Player.objects.filter(pk__in=company).order_by("pk").select_for_update(no_key=True))
    if waiting := _expecting(player.pk).filter(pk__in=_expecting(other)).first():
        _ask_again(waiting, player, other)
        return waiting
    like = last.game
    game = rooms.open_room(
        player, rated=like.rated, set_up=SetUp.of(like), fill_level=like.fill_level
    )
    for guest in company.keys() & met.keys():
        place = (company[guest] - company[player.pk]) % len(last.seats)
        _tell(game.invitations.create(guest_id=guest, place=place), player)
    return game


def decline(game_id: str, guest: Player) -> None:
    if invited_to(guest).filter(pk=game_id).exists():
        with changing(game_id) as table:
            table.game.invitations.filter(guest=guest).update(declined_at=timezone.now())
            table.redraw()


def _rematch_with(player: Player, other: int, last_game: str) -> Game | None:
    """One that has begun or is on offer. If the other is still at the table, this offers one."""
    with changing(last_game) as table:
        if (sequel := table.game.sequel) and sequel.phase == Phase.COMMITTING:
            return (
                sequel if sequel.seats.filter(player__in=[player.pk, other]).count() == 2 else None
            )
        seats = {seat.player_id: seat for seat in table.people}
        if sequel or not (player.pk in seats and other in seats):
            return None
        mine, theirs = seats[player.pk], seats[other]
        may_offer = not refusal(table, mine.index, Act.REMATCH)
        if may_offer and theirs.index in table.state.want_rematch:
            return table.game
        if table.state.result and table.can_be_played_again and theirs.away_since is None:
            if may_offer:
                rematches.offer(table, mine.index)
            return table.game
        rematches.take_back_the_offer(table, mine.index)  # The invitation takes its place.
    return None


def _expecting(player: int) -> QuerySet[Game]:
    seated = Seat.objects.filter(player=player).values("game")
    invited = Invitation.objects.filter(guest=player).values("game")
    return Game.objects.filter(Q(pk__in=seated) | Q(pk__in=invited), phase=Phase.WAITING)


def _ask_again(game: Game, host: Player, guest: int) -> None:
    long_enough_ago = timezone.now() - NOT_NOW_LASTS
    for invitation in game.invitations.filter(guest=guest, declined_at__lt=long_enough_ago):
        invitation.declined_at = None
        invitation.save(update_fields=["declined_at"])
        redraw(game.id)
        _tell(invitation, host)


def _tell(invitation: Invitation, host: Player) -> None:
    game, guest = invitation.game, invitation.guest
    assert game.room
    what = f"{game.kind.timing.label.lower()} game".strip()
    words = f"{host} invites you", f"To a {what} of cribbage."
    address = game.room.get_absolute_url()
    outbox.post(guest, outbox.Notice(f"from-{host.pk}", *words, address, turns_waiting(guest)))
