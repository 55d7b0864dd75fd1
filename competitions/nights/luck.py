"""Who played best and who had the cards, from the reviews of a night's games."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.dispatch import receiver

from competitions.models import Entrant, Pairing
from competitions.nights.seating import CLUB
from competitions.nights.sheet import Sheet
from games.review.hands import HandReview
from games.signals import game_ended, game_reviewed
from games.store import reviews
from games.store.table import Table


class Account(NamedTuple):
    """One side's game, in points."""

    cards: float  # what the deals and starters gave it, less what they gave the other
    given_away: float
    hands: int  # that its player made every move of


@dataclass(frozen=True, slots=True)
class Evening:
    """One player's night."""

    entrant: Entrant
    games: int
    cards: float  # a game
    given_away: float  # a hand


@receiver(game_ended)
def order_the_review(table: Table, **_: object) -> None:
    """The night's page shows what it finds, so it isn't put off."""
    if _is_judged(table) and reviews.can_be_reviewed(table):
        reviews.order(table)


@receiver(game_reviewed)
def keep_the_accounts(table: Table, hands: list[HandReview], **_: object) -> None:
    if _is_judged(table):
        for pairing in Pairing.objects.filter(game=table.game, is_playoff=False):
            accounts = [_account(table, hands, pairing.side_at(side)) for side in (0, 1)]
            Pairing.objects.filter(pk=pairing.pk).update(accounts=accounts)  # if it is still there


def evenings(sheet: Sheet) -> list[Evening]:
    """Whoever played best comes first."""
    accounts: dict[Entrant, list[Account]] = defaultdict(list)
    for pairing in sheet.games:
        for entrant, stored in zip(pairing.sides, pairing.accounts, strict=False):
            if entrant and (account := Account(*stored)).hands:
                accounts[entrant].append(account)
    found = [
        Evening(
            entrant,
            len(games),
            cards=sum(game.cards for game in games) / len(games),
            given_away=sum(game.given_away for game in games) / sum(game.hands for game in games),
        )
        for entrant, games in accounts.items()
    ]
    return sorted(found, key=lambda evening: evening.given_away)


def _is_judged(table: Table) -> bool:
    return table.format is CLUB and not table.state.rules.partners


def _account(table: Table, reviewed: list[HandReview], seat: int) -> Account:
    cards, given_away, hands = 0.0, 0.0, 0
    for hand, review in zip(table.state.hands, reviewed, strict=True):
        if hand.is_counted:
            luck = [sum(each) for each in zip(review.deal_luck, review.starter_luck, strict=True)]
            cards += luck[seat] - luck[1 - seat]
        moves = [move for move in hand.moves if move.seat == seat]
        if moves and not any(move.by for move in moves):
            given_away += sum(d.verdict.points_lost for d in review.decisions if d.seat == seat)
            hands += 1
    return Account(cards, given_away, hands)
