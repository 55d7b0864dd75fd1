"""Writing results into the ledger, and working the ratings out from it.

A game is played out if someone passed halfway, and a player is established after ten of those. The
loser always loses points. The winner gains none if the house bot made over a quarter of their
moves, or after five wins that weren't played out against players who aren't established. The pair's
daily limit goes by UTC.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from functools import partial

from django.db import connection, transaction
from django.db.models import QuerySet
from django.forms import model_to_dict
from django.utils import timezone

from ratings import elo
from ratings.models import ESTABLISHED_AFTER, LedgerRow, Rating

RATED_A_DAY = 5
WALKOVERS_THAT_GAIN = 5


def has_a_game_left_today(player: int, opponent: int, running: Collection[str] = ()) -> bool:
    """`running` are the ids of the pair's games that will be rated when they end."""
    ended = _between(player, opponent).filter(at__gte=midnight()).exclude(game_id__in=running)
    return ended.count() + len(running) < RATED_A_DAY


def midnight() -> datetime:
    return timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)


def record(
    game_id: str,
    winner: int,
    loser: int,
    *,
    may_gain: bool,
    played_out: bool = True,
    promised: bool = False,
    ranked: bool = True,
) -> None:
    """Rate a game between these player ids, if it was `promised` or the pair has one left today.

    Call it in the transaction that ends the game. The ledger refuses a game that it already has.
    """
    ratings = _locked_ratings([winner, loser])
    if not (promised or has_a_game_left_today(winner, loser)):
        return
    if may_gain and not played_out:
        may_gain = _may_gain_by_a_walkover(winner, ratings[loser], ranked=ranked)
    row = partial(LedgerRow, game_id=game_id, played_out=played_out, ranked=ranked)
    rows = [
        row(player_id=winner, opponent_id=loser, won=True, may_gain=may_gain),
        row(player_id=loser, opponent_id=winner, won=False, may_gain=True),
    ]
    _apply(rows, ratings, first_meeting=not _between(winner, loser).exists())
    LedgerRow.objects.bulk_create(rows)
    for rating in ratings.values():
        rating.save()


@transaction.atomic
def void(game_ids: Collection[str]) -> set[str]:
    """Rate everyone as if these games had never been. Returns those that had counted."""
    _lock_every_rating()
    rows = LedgerRow.objects.filter(game_id__in=game_ids, void=False)
    voided = set(rows.values_list("game_id", flat=True))
    if rows.update(void=True):
        rebuild()
    return voided


@transaction.atomic
def rebuild() -> tuple[int, int]:
    """Work every rating out afresh. Returns how many there are, and how many were different."""
    _lock_every_rating()
    stored = Rating.objects.in_bulk()
    games: dict[str, list[LedgerRow]] = defaultdict(list)
    for row in LedgerRow.objects.filter(void=False):
        games[row.game_id].append(row)

    players = {*stored, *(row.player_id for rows in games.values() for row in rows)}
    ratings = {player: Rating(player_id=player) for player in players}
    met: set[frozenset[int]] = set()
    corrected = []
    for rows in games.values():
        pair = frozenset(row.player_id for row in rows)
        was = [(row.change, row.after, row.ranked_change) for row in rows]
        _apply(rows, ratings, first_meeting=pair not in met)
        met.add(pair)
        if was != [(row.change, row.after, row.ranked_change) for row in rows]:
            corrected += rows
    LedgerRow.objects.bulk_update(corrected, ["change", "after", "ranked_change"], batch_size=500)

    different = [new for pk, new in ratings.items() if _numbers(new) != _numbers(stored.get(pk))]
    Rating.objects.bulk_create(rating for rating in different if rating.pk not in stored)
    numbers = [field.name for field in Rating._meta.concrete_fields if not field.primary_key]
    Rating.objects.bulk_update(different, numbers, batch_size=500)
    return len(ratings), len(different)


def _between(player: int, opponent: int) -> QuerySet[LedgerRow]:
    return LedgerRow.objects.filter(player_id=player, opponent_id=opponent, void=False)


def _may_gain_by_a_walkover(winner: int, loser: Rating, *, ranked: bool) -> bool:
    """Anyone can make newcomers to give up early, so few such wins may gain."""
    experience = "ranked_played_out" if ranked else "played_out"
    if getattr(loser, experience) >= ESTABLISHED_AFTER:
        return True
    wins = LedgerRow.objects.filter(player_id=winner, won=True, played_out=False, void=False)
    over_newcomers = {f"opponent__rating__{experience}__lt": ESTABLISHED_AFTER}
    return wins.filter(ranked=ranked, **over_newcomers).count() < WALKOVERS_THAT_GAIN


def _lock_every_rating() -> None:
    if connection.vendor == "postgresql":  # SQLite's one writer has the whole file already.
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {Rating._meta.db_table} IN EXCLUSIVE MODE")


def _locked_ratings(players: Collection[int]) -> dict[int, Rating]:
    # In id order: two games that end together may share a player.
    return {
        player: Rating.objects.select_for_update().get_or_create(player_id=player)[0]
        for player in sorted(players)
    }


def _apply(rows: list[LedgerRow], ratings: Mapping[int, Rating], *, first_meeting: bool) -> None:
    """Fill in one game's rows from the ratings before it, and move those ratings on."""
    for row in rows:
        own, other = ratings[row.player_id], ratings[row.opponent_id]
        row.change = _change(row, own.value, other.value, own.games)
        row.after = own.value + row.change
        on_the_board = _change(row, own.ranked_value, other.ranked_value, own.ranked_games)
        row.ranked_change = on_the_board if row.ranked else 0.0
    for row in rows:
        own = ratings[row.player_id]
        own.value = row.after
        own.games += 1
        own.played_out += row.played_out
        own.opponents += first_meeting
        if row.ranked:
            own.ranked_value += row.ranked_change or 0.0
            own.ranked_games += 1
            own.ranked_played_out += row.played_out


def _change(row: LedgerRow, own: float, other: float, games: int) -> float:
    change = elo.change(own, other, games, won=row.won)
    return change if row.may_gain else min(change, 0.0)


def _numbers(rating: Rating | None) -> dict[str, object] | None:
    return model_to_dict(rating) if rating else None
