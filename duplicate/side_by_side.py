"""Several games on the same cards, hand by hand: what each player chose, and what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from duplicate.cards import COMPUTER, PLAYER
from games.engine.cards import Card, Cards
from games.engine.events import Laid, Shown
from games.engine.items import points_of
from games.gamelog.state import GameState, Hand
from games.review.hands import HandReview


class Played(NamedTuple):
    name: str
    game: GameState
    reviewed: Sequence[HandReview] = ()  # none for par

    def given_away(self, index: int) -> float:
        """In one hand, to a tenth."""
        judged = (each for hand in self.reviewed[index : index + 1] for each in hand.decisions)
        return round(sum(each.verdict.points_lost for each in judged if each.seat == PLAYER), 1)


class Duel(NamedTuple):
    """What one player, or two, gave away in each hand. It is None after their game ended."""

    names: list[str]
    hands: list[list[float | None]]
    most: float


class LaidCard(NamedTuple):
    card: Card
    is_their_own: bool
    is_the_parting: bool  # the first that isn't as in another's hand, after the same throw


@dataclass(frozen=True, slots=True)
class Choice:
    """One way of playing a hand, and all who played it so."""

    names: tuple[str, ...]
    thrown: Cards
    play: tuple[LaidCard, ...]
    hand: int | None  # None if the game ended before it was counted
    crib: int | None
    gained: int  # in the whole hand, less what the computer did
    given_away: float


@dataclass(frozen=True, slots=True)
class Compared:
    number: int
    dealt: Cards
    starter: Card
    own_crib: bool
    choices: list[Choice]

    @property
    def throws_differ(self) -> bool:
        return len({each.thrown for each in self.choices}) > 1

    @property
    def scores_mattered(self) -> bool:
        """Whether two who chose the very same cards came out differently."""
        ways = {(e.thrown, tuple(laid.card.rank for laid in e.play)) for e in self.choices}
        return len(ways) < len(self.choices)


def hand_by_hand(games: Sequence[Played]) -> list[Compared]:
    """Every hand in which at least two of them threw."""
    compared = []
    for index in range(max(len(each.game.hands) for each in games)):
        there = [each for each in games if _threw_in(each.game, index)]
        if len(there) > 1:
            compared.append(_compared(there, index))
    return compared


def duel(games: Sequence[Played]) -> Duel | None:
    """None until they have all been reviewed."""
    if not (games and all(each.reviewed for each in games)):
        return None
    hands = [
        [each.given_away(index) if _threw_in(each.game, index) else None for each in games]
        for index in range(max(len(each.reviewed) for each in games))
    ]
    most = max(cost or 0 for hand in hands for cost in hand)
    return Duel([each.name for each in games], hands, most)


def leads(game: GameState) -> list[int]:
    """Over the computer, at the start and after each hand."""
    return [0, *(_lead(hand.state.scores) for hand in game.hands)]


def _threw_in(game: GameState, index: int) -> bool:
    return index < len(game.hands) and bool(game.hands[index].state.discards[PLAYER])


def _compared(games: list[Played], index: int) -> Compared:
    alike: dict[object, list[Played]] = {}
    for each in games:
        alike.setdefault(_way_of(each, index), []).append(each)
    hands = [group[0].game.hands[index] for group in alike.values()]
    first = hands[0].state
    return Compared(
        number=index + 1,
        dealt=tuple(sorted(first.deal.hands[PLAYER])),
        starter=first.deal.starter,
        own_crib=first.dealer == PLAYER,
        choices=[_choice(group, index, hands) for group in alike.values()],
    )


def _way_of(played: Played, index: int) -> object:
    """Which of two cards of one rank is laid makes no difference, but the score may."""
    hand = played.game.hands[index]
    ranks = tuple(each.card.rank for each in _laid(hand))
    return _thrown(hand), ranks, _gained(hand), played.given_away(index)


def _choice(group: list[Played], index: int, every: list[Hand]) -> Choice:
    hand = group[0].game.hands[index]
    shown = {
        event.crib: points_of(event.items)
        for event in hand.state.events
        if isinstance(event, Shown) and event.counted and (event.crib or event.seat == PLAYER)
    }
    parting = _parting(hand, [each for each in every if each is not hand])
    return Choice(
        names=tuple(each.name for each in group),
        thrown=_thrown(hand),
        play=tuple(
            LaidCard(each.card, each.seat == PLAYER, place == parting)
            for place, each in enumerate(_laid(hand))
        ),
        hand=shown.get(False),
        crib=shown.get(True),
        gained=_gained(hand),
        given_away=group[0].given_away(index),
    )


def _parting(hand: Hand, others: list[Hand]) -> int | None:
    """Where its player first laid another card than someone who had thrown the same."""
    mine, places = _laid(hand), []
    for other in others:
        both = list(zip(mine, _laid(other), strict=False))
        agreed = len(list(takewhile(lambda two: two[0].card.rank == two[1].card.rank, both)))
        if _thrown(other) == _thrown(hand) and agreed < len(both) and mine[agreed].seat == PLAYER:
            places.append(agreed)
    return min(places, default=None)


def _thrown(hand: Hand) -> Cards:
    return tuple(sorted(hand.state.discards[PLAYER]))


def _laid(hand: Hand) -> list[Laid]:
    return [event for event in hand.state.events if isinstance(event, Laid)]


def _gained(hand: Hand) -> int:
    return _lead(hand.state.scores) - _lead(hand.scores_before)


def _lead(scores: Sequence[int]) -> int:
    return scores[PLAYER] - scores[COMPUTER]
