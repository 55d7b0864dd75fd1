"""Who is listed, and in what order."""

from accounts_anon.models import Player
from ratings.elo import PROVISIONAL_GAMES
from ratings.models import Rating

GAMES_NEEDED = PROVISIONAL_GAMES
OPPONENTS_NEEDED = 5
PLACES = 100


def leaders() -> list[Rating]:
    listed = Rating.objects.filter(
        games__gte=GAMES_NEEDED, opponents__gte=OPPONENTS_NEEDED, player__deleted=False
    )
    return list(listed.select_related("player").order_by("-value", "player_id")[:PLACES])


def rating_of(player: Player) -> Rating:
    """Their rating, or the one that they will start from."""
    return getattr(player, "rating", None) or Rating()
