"""What a finished game does to its players' ratings."""

from dataclasses import dataclass
from fractions import Fraction

from accounts_anon.models import Player
from games.match.state import Match
from games.services.tables import Table
from ratings import ledger
from ratings.models import LedgerRow

MOST_BY_THE_HOUSE_BOT = Fraction(1, 4)


@dataclass(frozen=True, slots=True)
class RatingChange:
    change: float
    after: float
    may_gain: bool
    void: bool


def is_over_daily_limit(table: Table, player: Player) -> bool:
    """Whether `player` and the table's host have had their rated games for today."""
    host = table.seats[0].player_id
    if not (table.game.rated and host and player.pk and host != player.pk):
        return False
    return not ledger.has_a_game_left_today(host, player.pk)


def rate(table: Table) -> None:
    winner = table.game.winner
    if not table.game.counts or winner is None:
        return
    loser = table.match.rules.after(winner)[0]
    won, lost = table.seats[winner].player_id, table.seats[loser].player_id
    assert won
    assert lost
    may_gain = _house_bots_share(table.match, winner) <= MOST_BY_THE_HOUSE_BOT
    ledger.record(table.game.id, won, lost, may_gain=may_gain)
    for seat in table.seats:  # The table is drawn next, with the new ratings.
        if seat.player:
            seat.player.refresh_from_db(fields=["rating"])


def rating_changes(table: Table) -> dict[int, RatingChange]:
    """By seat; empty if the game was not rated."""
    if not (table.game.rated and table.match.result):
        return {}
    seats = {seat.player_id: seat.index for seat in table.seats}
    return {
        seats[row.player_id]: RatingChange(row.change, row.after, row.may_gain, row.void)
        for row in LedgerRow.objects.filter(game_id=table.game.id)
    }


def _house_bots_share(match: Match, seat: int) -> Fraction:
    moves = [move for hand in match.hands for move in hand.moves if move.seat == seat]
    return Fraction(sum(bool(move.by) for move in moves), len(moves) or 1)
