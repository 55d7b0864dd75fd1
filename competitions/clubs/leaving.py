"""A member who leaves a club, or deletes their player."""

from copy import copy

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.urls import reverse

from accounts_anon import stakes
from accounts_anon.models import Player
from accounts_anon.signals import erased
from accounts_anon.stakes import Stake
from competitions.clubs import members
from competitions.models import UNSTARTED, Claim, Club, ClubRemark, Entrant, Member, Pairing
from competitions.names import FORMER_MEMBER
from competitions.nights import attendance, nights
from competitions.nights.changes import changing_club, changing_night


def leave(member: Member) -> None:
    """Any results stay under their name, which is theirs again if they come back."""
    was = copy(member)
    with changing_club(member.club):
        members.change(member, seen=was.as_seen, player=None, left_by=was.player)
    for night in nights.still_open(member.club):
        attendance.check_out(night, was)
    with changing_club(member.club):
        for row in Member.objects.filter(pk=member.pk, player=None):
            _drop_unless_they_played(row)


@receiver(stakes.asked)
def name_their_clubs(player: Player, **_: object) -> list[Stake]:
    return [_stake_of(member) for member in members.memberships(player).order_by("club__name")]


@receiver(erased)
@transaction.atomic
def forget(player: Player, **_: object) -> None:
    """Their results stay, under no name. A club left with no organiser waits for an operator.

    Whoever sends it must lock any games first, as their locks come before a club's.
    """
    theirs = Member.objects.filter(Q(player=player) | Q(left_by=player))
    claims, remarks = Claim.objects.filter(player=player), ClubRemark.objects.filter(player=player)
    clubs = Club.objects.filter(
        Q(pk__in=theirs.values("club"))
        | Q(pk__in=claims.values("member__club"))
        | Q(pk__in=remarks.values("member__club"))
    )
    # A club that is being deleted is waited for, and then left out.
    for club in clubs.order_by("pk").select_for_update(no_key=True):
        with changing_club(club):
            claims.filter(member__club=club).delete()
            remarks.filter(member__club=club).delete()
            for member in theirs.filter(club=club):
                _erase(member)


def _stake_of(member: Member) -> Stake:
    club = member.club
    if not member.is_organiser:
        return Stake(f"Your place in the club {club}", club.get_absolute_url())
    if club.members.filter(is_organiser=True).exclude(pk=member.pk).exists():
        return Stake(f"Your place as an organiser of the club {club}", club.get_absolute_url())
    address = reverse("club-settings", args=[club.pk]) + "#hand-over"
    return Stake(f"The club {club}, which has no other organiser", address, stops_deleting=True)


def _erase(member: Member) -> None:
    for spelling in member.other_spellings.all():
        _erase(spelling)
    member.remarks.all().delete()
    member.claims.all().delete()
    name = f"{FORMER_MEMBER} {member.pk}"
    Member(pk=member.pk, club=member.club, name=name, is_guest=member.is_guest, removed=True).save()
    for night in nights.still_open(member.club):
        with changing_night(night.pk):
            pass  # The draw closes up without them.
    _drop_unless_they_played(member)


def _drop_unless_they_played(member: Member) -> None:
    """Call it with the club locked, once they are out of any night that is open."""
    theirs = Pairing.objects.filter(Q(first__member=member) | Q(second__member=member))
    pairings = list(theirs)
    in_a_pair = Entrant.objects.filter(Q(member=member) | Q(partner__member=member))
    if in_a_pair.exclude(partner=None).exclude(night__stage__in=UNSTARTED).exists():
        return
    if member.entrants.exclude(given__isnull=True, seed=None, big_hands=[], trophy="").exists():
        return
    if member.earlier_entrants.exists():  # Undoing an upload would bring back those results.
        return
    if member.other_spellings.exists() or any(each.has_begun for each in pairings):
        return
    for each in pairings:  # Their opponent keeps the game, against the spare chair.
        if each.second and each.first.member_id == member.pk:
            each.first = each.second
        each.second = None
        each.save()
    member.delete()
