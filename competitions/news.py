"""Telling a club's open pages that it has changed. Each then asks again for what it shows."""

from functools import partial

from django.db import transaction
from django.db.models import Q

from competitions.models import Claim, Club, Member
from web import groups


def group_of(club_id: int) -> str:
    return f"club.{club_id}"


def tell(club: Club, called: dict[int, str] | None = None) -> None:
    """`club` is as it was locked. `called` has each player whose whereabouts have changed."""
    Club.objects.filter(pk=club.pk).update(revision=club.revision + 1)
    event = {
        "type": "club.changed",
        "club": club.pk,
        "revision": club.revision + 1,
        "called": list((called or {}).items()),
    }
    transaction.on_commit(partial(groups.announce, group_of(club.pk), event), robust=True)


def followed_by(player: int) -> dict[int, int]:
    """The revision of each club that they are in, or are waiting to be let into."""
    theirs = Member.objects.filter(player=player, removed=False).values("club")
    asked = Claim.objects.filter(player=player).values("member__club")
    return dict(
        Club.objects.filter(Q(pk__in=theirs) | Q(pk__in=asked)).values_list("pk", "revision")
    )
