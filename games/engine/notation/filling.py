"""Real cards to stand for those typed without a suit, or as x. They earn no points of their own."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import product

from games.engine.cards import JACK, RANK_NAMES, RANKS, SUITS, Card, Cards, NotationError
from games.engine.items import Items, Kind, points_of
from games.engine.notation.scanning import TEN, Spelled
from games.engine.notation.typed import RANK_MATTERS, SOME_SUITS, Typed, TypedCards
from games.engine.show import show_total

_TEN_CARDS = range(TEN, len(RANKS))


def check_the_pack(spelled: Sequence[Spelled | Typed]) -> None:
    known = [(each.rank, each.suit) for each in spelled if each.rank is not None]
    for card, times in Counter(Card(r, suit) for r, suit in known if suit is not None).items():
        if times > 1:
            raise NotationError(f"{card} is there more than once; a pack has one {card.name}")
    for rank, times in Counter(rank for rank, _ in known).items():
        if times > len(SUITS):
            plural = RANK_NAMES[rank] + ("es" if RANK_NAMES[rank] == "six" else "s")
            raise NotationError(f"that is {times} {plural}, and a pack has four {plural}")


def filled(spelled: Sequence[Spelled], score: Callable[[TypedCards], Items] | None) -> TypedCards:
    """Without `score`, by which to see whether the rank of an x matters, it always does."""
    check_the_pack(spelled)
    choices = [_TEN_CARDS if each.rank is None else [each.rank] for each in spelled]
    unknown = sum(each.rank is None for each in spelled)
    if not unknown:
        return _with_ranks(spelled, [rank for [rank] in choices])
    if score is None or unknown >= len(_TEN_CARDS):
        raise NotationError(RANK_MATTERS)
    possible = [
        _with_ranks(spelled, ranks)
        for ranks in product(*choices)
        if max(Counter(ranks).values()) <= len(SUITS)
    ]
    plain = [each for each in possible if not _scores_by_an_x(each, score(each))]
    if not plain:
        raise NotationError(RANK_MATTERS)
    least = min(plain, key=lambda each: (points_of(score(each)), _jacks(each)))
    if len(plain) == len(possible):
        return least
    return least.assuming("An x was taken as a ten-card that makes no pair or run.")


def _scores_by_an_x(typed: TypedCards, items: Items) -> bool:
    by_rank = (item for item in items if item.kind in (Kind.PAIR, Kind.RUN))
    return any(typed.any_tens.intersection(item.cards) for item in by_rank)


def _jacks(typed: TypedCards) -> int:
    return sum(RANKS[card.rank] == "J" for card in typed.any_tens)


def _with_ranks(spelled: Sequence[Spelled], ranks: Sequence[int]) -> TypedCards:
    pairs = list(zip(ranks, spelled, strict=True))
    with_suits = frozenset(Card(rank, each.suit) for rank, each in pairs if each.suit is not None)
    cards = with_suits_given([Typed(rank, each.suit) for rank, each in pairs])
    suited = len(with_suits) == len(cards)
    any_tens = frozenset(c for c, each in zip(cards, spelled, strict=True) if each.rank is None)
    return TypedCards(cards, suited, frozenset() if suited else with_suits, any_tens)


def with_suits_given(
    cards: Sequence[Typed], elsewhere: Collection[Card] = (), starter: Card | None = None
) -> Cards:
    """Typed suits stay. Where it can, it gives the rest suits that make no flush and no nob."""
    taken = {*elsewhere, *(Card(rank, suit) for rank, suit in cards if suit is not None)}
    used, found = Counter(card.suit for card in cards), []
    for rank, suit in cards:
        nob = starter.suit if starter and rank == JACK else None
        free = [each for each in range(len(SUITS)) if Card(rank, each) not in taken]
        given = min(free, key=lambda s: (s == nob, used[s])) if suit is None else suit
        used[given] += suit is None
        found.append(Card(rank, given))
        taken.add(found[-1])
    return tuple(found)


def with_least_suits(typed: TypedCards) -> TypedCards:
    """A count, some with suits: the others get those that make no flush or nob if any can."""
    choices = [
        [card] if typed.has_suit(card) else [Card(card.rank, suit) for suit in range(len(SUITS))]
        for card in typed.cards
    ]
    totals: dict[Cards, tuple[int, int]] = {
        cards: (
            show_total(cards[:-1], cards[-1], crib=False),
            show_total(cards[:-1], cards[-1], crib=True),
        )
        for cards in product(*choices)
        if len(set(cards)) == len(cards)
    }
    least = min(totals, key=totals.__getitem__)
    any_tens = (new for new, old in zip(least, typed.cards, strict=True) if old in typed.any_tens)
    typed = replace(typed, cards=least, any_tens=frozenset(any_tens))
    could_be_his_nob = typed.any_tens - {least[-1]} and typed.has_suit(least[-1])
    if len(set(totals.values())) == 1 and not could_be_his_nob:
        return typed
    return typed.assuming(SOME_SUITS)
