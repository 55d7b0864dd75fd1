"""What a finished game does to its players' ratings."""

from fractions import Fraction

from django.dispatch import receiver
from django.utils.crypto import salted_hmac

from accounts_anon.models import Player
from games.gamelog.state import GameState
from games.models import Game, Seat
from games.outcomes import RatingChange
from games.signals import game_ended
from games.store.table import Table
from ratings import ledger
from ratings.models import LedgerRow, Rating

MOST_BY_THE_HOUSE_BOT = Fraction(1, 4)


def is_over_daily_limit(table: Table, player: Player) -> bool:
    """Whether `player` and the table's host have had their rated games for today.

    Those that they are playing count, as each was told that it is rated.
    """
    host = table.seats[0].player_id
    if not (table.game.rated and host and player.pk and host != player.pk):
        return False
    running = Game.objects.filter(
        rated=True, over_daily_limit=False, ended_at=None, moved_at__gte=ledger.midnight()
    )
    theirs = running.filter(seats__player=host).filter(seats__player=player)
    ids = list(theirs.exclude(pk=table.game.pk).values_list("pk", flat=True))
    return not ledger.has_a_game_left_today(host, player.pk, ids)


def settle_the_daily_limit(table: Table, guest: Player) -> None:
    """As the second seat is taken. What the table says then, it says to the end."""
    host = table.seats[0].player_id
    if table.game.rated and host and host != guest.pk:
        # The pair may be sitting down in other rooms at this moment.
        Player.objects.select_for_update(no_key=True).get(pk=min(host, guest.pk))
        table.game.over_daily_limit = is_over_daily_limit(table, guest)


def compare_addresses(table: Table, seat: Seat, address: str) -> None:
    """Note whether the players of a rated game have come from one address, and store neither.

    A mark is 16 bits of a keyed hash. Some 65,000 addresses have each one, and they are other
    addresses in every game. So one game in as many is left off the leaderboard by chance.
    """
    if table.game.counts and not (table.state.result or table.game.one_address):
        seat.address_mark = salted_hmac(table.game.id, address, algorithm="sha256").hexdigest()[:4]
        marks = [other.address_mark for other in table.others(seat.index)]
        table.game.one_address = seat.address_mark in marks


@receiver(game_ended)
def rate(table: Table, **_: object) -> None:
    for seat in table.seats:
        seat.address_mark = ""
    winner = table.game.winner
    if not table.game.counts or winner is None:
        return
    loser = table.state.rules.after(winner)[0]
    won, lost = table.seats[winner].player_id, table.seats[loser].player_id
    assert won
    assert lost
    ledger.record(
        table.game.id,
        won,
        lost,
        may_gain=not _leant_on_the_house_bot(table.state, winner),
        played_out=max(table.state.scores) > table.state.rules.target // 2,
        promised=True,
        ranked=not table.game.one_address,
    )
    for seat in table.seats:  # The table is drawn next, with the new ratings.
        if seat.player:
            seat.player.rating = Rating.objects.get(player=seat.player)


def rating_changes(table: Table) -> dict[int, RatingChange]:
    """By seat; empty if the game was not rated."""
    if not (table.game.rated and table.state.result):
        return {}
    seats = {seat.player_id: seat.index for seat in table.seats}
    return {
        (seat := seats[row.player_id]): RatingChange(
            row.change,
            row.after,
            row.may_gain,
            row.void,
            _leant_on_the_house_bot(table.state, seat),
        )
        for row in LedgerRow.objects.filter(game_id=table.game.id)
    }


def _leant_on_the_house_bot(state: GameState, seat: int) -> bool:
    moves = [move for hand in state.hands for move in hand.moves if move.seat == seat]
    return Fraction(sum(bool(move.by) for move in moves), len(moves) or 1) > MOST_BY_THE_HOUSE_BOT
