"""Asking for a name that the club already has. Only an organiser can hand it over."""

from copy import copy

from django.db.models import QuerySet

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.models import Claim, Club, Member
from competitions.nights import attendance
from competitions.nights.changes import changing_club
from games.gamelog.errors import NotAllowed


def waiting_in(club: Club) -> QuerySet[Claim]:
    return Claim.objects.filter(member__club=club).select_related("member").order_by("pk")


def put_to(member: Member) -> list[Claim]:
    return list(waiting_in(member.club)) if member.is_organiser else []


def made_by(player: Player, club: Club) -> Claim | None:
    return waiting_in(club).filter(player=player).first() if player.pk else None


def grant(
    club: Club, number: int, *, by: Member | None = None, as_an_organiser: bool = False
) -> Member:
    """Whoever had the name loses it. Running the club passes only if they grant it themself."""
    with changing_club(club):
        claim = _still_waiting(club, number)
        member, was = claim.member, copy(claim.member)
        if members.is_in_too_many(claim.player):
            raise NotAllowed("Whoever asked is in as many clubs as a player can be.")
        as_an_organiser |= member == by and member.is_organiser
        members.change(member, player=claim.player, removed=False, is_organiser=as_an_organiser)
        member.claims.all().delete()  # Any others were for a name that has now been given.
    if was.player_id:
        attendance.see_out(was)
    return member


def refuse(club: Club, number: int) -> None:
    with changing_club(club):
        _still_waiting(club, number).delete()


def _still_waiting(club: Club, number: int) -> Claim:
    if claim := waiting_in(club).filter(pk=number).first():
        return claim
    raise NotAllowed("That request has just been answered or withdrawn, so nothing was changed.")
