"""What becomes of attempts and invitations when a player is deleted."""

from django.db.models import Q
from django.dispatch import receiver

from accounts_anon.models import Player
from accounts_anon.signals import erased
from duplicate.models import Challenge, Invitation


@receiver(erased)
def forget(player: Player, **_: object) -> None:
    """Cards that they sent can still be played. Their games stay in its table, under no name."""
    Challenge.objects.filter(sender=player).update(sender=None)
    Invitation.objects.filter(Q(guest=player) | Q(host=player)).delete()
