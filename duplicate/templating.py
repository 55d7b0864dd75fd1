"""What this app's templates use. Some are included in other apps' pages, and so look things up."""

from django.db.models import Count, Exists, OuterRef, Q

from accounts_anon.models import Player
from competitions.models import Club
from duplicate import inviting, nights
from duplicate.models import Attempt, Challenge, DuplicateNight, Invitation

LISTED = 5


def cards_sent_to(player: Player) -> list[Invitation]:
    return list(inviting.waiting_for(player)[:2])


def duplicate_nights_for(player: Player) -> list[DuplicateNight]:
    """Those that are open, with a game that the player has yet to begin."""
    if player.pk is None:
        return []
    theirs = nights.still_open().filter(club__members__player=player, club__members__removed=False)
    unplayed = Challenge.objects.filter(night=OuterRef("pk")).exclude(attempts__player=player)
    return list(theirs.filter(Exists(unplayed)).select_related("club"))


def duplicate_nights_of(club: Club) -> list[DuplicateNight]:
    return list(club.duplicate_nights.all()[:LISTED])


def recent_challenges(player: Player) -> list[Challenge]:
    """That were sent, each with how many `players` it has had."""
    theirs = Challenge.objects.filter(
        pk__in=Attempt.objects.of(player).values("challenge"), day=None, night=None
    )
    counted = theirs.annotate(players=Count("attempts", filter=Q(attempts__ended_at__isnull=False)))
    return list(counted.select_related("sender").defer("par").order_by("-created_at")[:LISTED])


def in_halves(points: float) -> str:
    """
    >>> in_halves(2.5), in_halves(0.5), in_halves(3.0)
    ('2½', '½', '3')
    """
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


FILTERS = [in_halves]
GLOBALS = [cards_sent_to, duplicate_nights_for, duplicate_nights_of, recent_challenges]
