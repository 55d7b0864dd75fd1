"""Asking a regular, or a whole club, to play a challenge."""

from collections import defaultdict
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.models import Member
from duplicate.limits import INVITATION_LASTS
from duplicate.models import Challenge, Invitation
from friends import regulars
from games.gamelog.errors import NotAllowed
from push import outbox

REGULARS_OFFERED = 12


class Guests(NamedTuple):
    """A regular, or a club."""

    id: int
    name: str
    is_invited: bool


def offered_to(host: Player, challenge: Challenge) -> dict[str, list[Guests]]:
    """By the field that invites them. Those who have played are left out."""
    played = {*challenge.attempts.values_list("player", flat=True)}
    asked = {*challenge.invitations.values_list("guest", flat=True)}
    theirs = regulars.regulars_of(host)[:REGULARS_OFFERED]
    clubs = [each.club for each in members.memberships(host)]
    fellows = Member.objects.filter(club__in=clubs, removed=False, player__isnull=False)
    yet_to_play: dict[int, set[int]] = defaultdict(set)
    for club, player in fellows.values_list("club", "player"):
        if player not in played:
            yet_to_play[club].add(player)
    return {
        "regular": [Guests(e.id, e.name, e.id in asked) for e in theirs if e.id not in played],
        "club": [
            Guests(each.pk, each.name, yet_to_play[each.pk] <= asked)
            for each in clubs
            if each.pk in yet_to_play
        ],
    }


def invite_a_regular(challenge: Challenge, host: Player, guest: int) -> None:
    if not regulars.regulars_of(host, only=guest):
        raise NotAllowed("They are no longer among your regulars. The link will still do.")
    _invite(challenge, host, Player.objects.filter(pk=guest))


def invite_a_club(challenge: Challenge, host: Player, club: int) -> None:
    if not members.memberships(host).filter(club=club).exists():
        raise NotAllowed("You are no longer in that club. The link will still do.")
    everyone = Player.objects.filter(memberships__club=club, memberships__removed=False)
    _invite(challenge, host, everyone)


def waiting_for(guest: Player) -> QuerySet[Invitation]:
    if guest.pk is None:
        return Invitation.objects.none()
    recent = Invitation.objects.filter(guest=guest, at__gt=timezone.now() - INVITATION_LASTS)
    unplayed = recent.filter(declined=False).exclude(challenge__attempts__player=guest)
    return unplayed.select_related("host").order_by("-at")


def decline(challenge: Challenge, guest: Player) -> None:
    if guest.pk:
        challenge.invitations.filter(guest=guest).update(declined=True)


@transaction.atomic
def _invite(challenge: Challenge, host: Player, guests: QuerySet[Player]) -> None:
    """Nobody is asked twice, or once they have played."""
    Challenge.objects.select_for_update(no_key=True).get(pk=challenge.pk)
    new = guests.exclude(pk__in=challenge.attempts.values("player"))
    words = f"{host} has sent you their cards", "Play the same deals, and see who does better."
    for guest in new.exclude(pk__in=challenge.invitations.values("guest")):
        challenge.invitations.create(guest=guest, host=host)
        outbox.post(guest, outbox.Notice(challenge.id, *words, challenge.get_absolute_url()))
