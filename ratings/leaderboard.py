"""Who is listed, and in what order."""

from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery

from accounts_anon.models import Player
from ratings.elo import PROVISIONAL_GAMES
from ratings.models import ESTABLISHED_AFTER, LedgerRow, Rating

GAMES_NEEDED = PROVISIONAL_GAMES
OPPONENTS_NEEDED = 5
PLACES = 100

_UNRATED = Rating()


def leaders() -> list[Rating]:
    qualifies = (
        _towards_a_place()
        .filter(player=OuterRef("player"))
        .values("player")
        .annotate(games=Count("pk"), opponents=Count("opponent", distinct=True))
        .filter(games__gte=GAMES_NEEDED, opponents__gte=OPPONENTS_NEEDED)
    )
    listed = Rating.objects.filter(
        Exists(qualifies), ranked_played_out__gte=GAMES_NEEDED, player__deleted=False
    )
    return list(listed.select_related("player").order_by("-ranked_value", "player_id")[:PLACES])


def progress(player: Player) -> dict[str, int]:
    """How many `games` and `opponents` of theirs count towards a place."""
    theirs = _towards_a_place().filter(player=player)
    return theirs.aggregate(games=Count("pk"), opponents=Count("opponent", distinct=True))


def rating_of(player: Player) -> Rating:
    """Their rating, or the one that they will start from."""
    return getattr(player, "rating", None) or _UNRATED


def _towards_a_place() -> QuerySet[LedgerRow]:
    """Games played out between two addresses, against someone who is by now established."""
    # Not a join, for which PostgreSQL may read every rating again for each leader.
    theirs = Subquery(
        Rating.objects.filter(player=OuterRef("opponent")).values("ranked_played_out")
    )
    rows = LedgerRow.objects.filter(played_out=True, ranked=True, void=False).alias(
        opponents_games=theirs
    )
    return rows.filter(opponents_games__gte=ESTABLISHED_AFTER).order_by()
