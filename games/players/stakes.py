"""What a player has to lose in games, and so whether they need a recovery key."""

from django.db.models import Count, Exists, OuterRef, Q
from django.dispatch import receiver
from django.template.defaultfilters import pluralize

from accounts_anon import stakes
from accounts_anon.models import Player
from games.gamelog.state import Phase, Reason
from games.models import Seat


def needs_a_key(player: Player) -> bool:
    """They have none, and have finished a game or sat down with someone. At most one query."""
    if player.pk is None:
        return False
    people = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    in_company = Exists(people.exclude(pk=OuterRef("pk")))
    seats = Seat.objects.of(player).filter(player__recovery_key=None, game__solo=False)
    played = seats.exclude(game__reason=Reason.ABORTED)
    return played.filter(Q(game__phase=Phase.OVER) | in_company).exists()


@receiver(stakes.asked)
def games_at_stake(player: Player, **_: object) -> list[stakes.Stake]:
    is_over, is_a_game = Q(game__phase=Phase.OVER), Q(game__solo=False)
    seats = player.seats.exclude(game__reason=Reason.ABORTED).aggregate(
        going=Count("pk", filter=is_a_game & ~is_over),
        over=Count("pk", filter=is_a_game & is_over),
        hands=Count("pk", filter=~is_a_game),
    )
    numbers = {
        "unfinished game": seats["going"],
        "finished game": seats["over"],
        "practice or daily hand": seats["hands"],
        "drill": player.drills.count(),
    }
    words = [f"{n:,} {what}{pluralize(n)}" for what, n in numbers.items() if n]
    words += ["A rating"] * hasattr(player, "rating")
    return [stakes.Stake(each) for each in words]
