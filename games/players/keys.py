"""What recovery keys and signing out have to do with games."""

from django.db.models import Exists, OuterRef, Q

from accounts_anon.identity import sign_out_others
from accounts_anon.models import Player
from games.gamelog.state import Phase, Reason
from games.models import Seat
from games.store.changes import redraw_tables_of


def needs_a_key(player: Player) -> bool:
    """They have none, and have finished a game or sat down with someone. At most one query."""
    if player.pk is None:
        return False
    people = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    in_company = Exists(people.exclude(pk=OuterRef("pk")))
    seats = Seat.objects.of(player).filter(player__recovery_key=None, game__solo=False)
    played = seats.exclude(game__reason=Reason.ABORTED)
    return played.filter(Q(game__phase=Phase.OVER) | in_company).exists()


def sign_out_other_devices(player: Player, browser: str) -> None:
    """Each of their sockets learns of it as its table is drawn again."""
    sign_out_others(player, browser)
    redraw_tables_of(player)
