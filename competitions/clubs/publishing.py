"""Whether anyone outside a club may see its results, at what address, and under which names."""

from django.db.models import Q

from competitions.models import Club, Member, new_invitation
from competitions.nights.changes import changing_club
from games.gamelog.errors import NotAllowed


def publish(club: Club, *, is_on: bool) -> None:
    """It keeps its address while it is off, so that the club's own site needn't be changed."""
    with changing_club(club):
        row = Club.objects.filter(pk=club.pk)
        row.filter(public_address=None).update(public_address=new_invitation())
        row.update(is_published=is_on)


def replace_address(club: Club, seen: str) -> None:
    with changing_club(club):
        row = Club.objects.filter(pk=club.pk, public_address=seen)
        if not row.update(public_address=new_invitation()):
            raise NotAllowed("The address has just been replaced, so it was not replaced again.")


def show_by_initials(member: Member, *, is_on: bool) -> None:
    """With any other spelling of their name that a finished season keeps."""
    with changing_club(member.club):
        Member.objects.filter(Q(pk=member.pk) | Q(merged_into=member)).update(by_initials=is_on)
