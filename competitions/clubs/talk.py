"""What members say to their whole club."""

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from competitions import news
from competitions.limits import REMARKS_PER_MEMBER
from competitions.models import ClubRemark, Member
from competitions.nights.changes import lock
from games.signals import each_minute
from games.time_limits import TALK_KEPT
from table.talk import MOST_SHOWN, Unsayable, tidied
from web import rates


def say(member: Member, typed: str) -> None:
    words = tidied(typed)
    if not rates.hit(REMARKS_PER_MEMBER, str(member.pk)):
        raise Unsayable("That is a lot to say at once. Wait a moment, then try again.")
    with transaction.atomic():
        news.tell(lock(member.club))
        if not Member.objects.filter(pk=member.pk, player=member.player, removed=False).exists():
            raise Unsayable("You are no longer in this club.")
        member.remarks.create(player=member.player, words=words)


def heard_by(member: Member) -> list[ClubRemark]:
    """Newest first. A removed member's go with them."""
    remarks = ClubRemark.objects.filter(member__club=member.club_id, member__removed=False)
    if member.player and member.player.muted:
        remarks = remarks.filter(member=member)
    return list(remarks.select_related("member").order_by("-pk")[:MOST_SHOWN])


@receiver(each_minute)
def erase_the_old(**_: object) -> None:
    ClubRemark.objects.filter(at__lt=timezone.now() - TALK_KEPT).delete()
