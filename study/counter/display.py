"""The counter's page: what to say about a typed hand, a hand and its starter, or a deal."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from math import comb
from statistics import fmean
from typing import NamedTuple

from games.bots import exact
from games.calls.speech import listed, spoken
from games.engine.cards import PACK, RANKS, SUITS, Card, Cards, NotationError, codes, without
from games.engine.events import Shown
from games.engine.notation import TypedCards, read_cards, read_deal, read_few
from games.engine.notation.matching import places_of, refuse_an_unsure_discard
from games.engine.notation.starter import WITH_STARTER
from games.engine.rules import Rules
from games.engine.show import show_total
from table.scene.counts import Count, count_of

_TALLEST = 24


class Reading(NamedTuple):
    typed: TypedCards
    held: TypedCards | None = None  # as a hand or a crib, with its starter or without
    deal: TypedCards | None = None  # as cards to discard from


@dataclass(frozen=True, slots=True)
class Key:
    """A card in the picker, and the hand that pressing it makes."""

    card: Card
    chosen: bool
    makes: str | None


@dataclass(frozen=True, slots=True)
class Row:
    thrown: Cards
    hand: float
    crib: float
    net: float
    lowest: int
    highest: int
    spread: str  # a path, with a bar for each total


def picker(typed: TypedCards, rules: Rules) -> list[list[Key]]:
    chosen = typed.cards if typed.suited else ()

    def key(card: Card) -> Key:
        after = without(chosen, (card,)) if card in chosen else (*chosen, card)
        fits = card in chosen or len(after) <= rules.dealt
        return Key(card, card in chosen, " ".join(codes(after)) if fits else None)

    return [[key(card) for card in PACK if card.suit == suit] for suit in range(len(SUITS))]


def takes(rules: Rules) -> str:
    """How many cards it can use, such as "four, five or six"."""
    return listed([spoken(cards) for cards in range(rules.kept, rules.dealt + 1)], last=" or ")


def read(text: str, rules: Rules, *, crib: bool, is_a_deal: bool) -> Reading:
    """`is_a_deal` is whether the address speaks of a discard.

    Where five are dealt, five may be a deal or a count, and are both unless something tells.
    """
    if is_a_deal:
        with suppress(NotationError):
            if len((deal := read_deal(text, rules)).cards) == rules.dealt:
                return Reading(deal, deal=deal)
    typed = read_cards(text, rules, crib=crib)
    if len(typed.cards) != rules.dealt:
        return Reading(typed, held=typed)
    if rules.dealt != _with_starter(rules, crib=crib or typed.crib):
        return Reading(typed, deal=typed)
    # "My crib" may say what these cards are, or whose crib they are to be thrown to.
    if not (crib or typed.marked or (typed.crib and typed.dealer is None)):
        with suppress(NotationError):
            return Reading(typed, held=typed, deal=read_deal(text, rules))
    return Reading(typed, held=typed)


def counted(typed: TypedCards, rules: Rules, *, crib: bool) -> dict[str, object]:
    """Raises `NotationError` for too many cards. Too few may be a hand still being picked."""
    cards, size = len(typed.cards), _with_starter(rules, crib=crib)
    if cards > size:
        raise NotationError(f"read {cards} cards, and can use {takes(rules)}")
    if cards == size:
        return {"count": worked(typed, crib=crib)}
    return (
        _by_starter(typed, crib) if cards == size - 1 else {"short_of_a_crib": cards == rules.kept}
    )


def ranked(deal: TypedCards, rules: Rules, *, dealer: bool) -> dict[str, object]:
    unseen, joining = len(PACK) - rules.dealt, WITH_STARTER - 1 - rules.discards
    return {
        "deal": deal,
        "discards": [(role, _discards(deal, rules, role)) for role in (dealer, not dealer)],
        "unseen": unseen,
        "cribs": f"{unseen * comb(unseen - 1, joining):,}",
        "joining": spoken(joining),
    }


def own_discard(typed: TypedCards, text: str, rules: Rules) -> frozenset[Card]:
    """What the player says they threw. Raises `NotationError` if it is no discard from these."""
    threw = read_few(text, rules).as_typed()
    places = places_of(threw, typed.as_typed())
    if len(places) != len(threw) or len(places) != rules.discards:
        some = f"{spoken(rules.discards)} of these {spoken(rules.dealt)}"
        raise NotationError(f"your discard must be {some} cards")
    refuse_an_unsure_discard(threw, typed.as_typed())
    return frozenset(typed.cards[place] for place in places)


def worked(typed: TypedCards, *, crib: bool, title: str = "") -> Count:
    shown = Shown(0, typed.cards[:-1], typed.cards[-1], crib, counted=True)
    title = title or ("As a crib" if crib else "As a hand")
    count = count_of(title, shown, typed.show_items(crib=crib))
    return count if typed.suited else replace(count, near_misses=())


def _with_starter(rules: Rules, *, crib: bool) -> int:
    return WITH_STARTER if crib else rules.kept + 1


def _by_starter(typed: TypedCards, crib: bool) -> dict[str, object]:
    hand, by_suit = typed.cards, typed.suited or bool(typed.with_suits)

    def total(starter: Card) -> int | None:
        every_one_is_held = sum(card.rank == starter.rank for card in hand) == len(SUITS)
        if every_one_is_held or (starter in hand and typed.has_suit(starter)):
            return None
        if typed.suited:
            return show_total(hand, starter, crib=crib)
        return exact.total_without_a_flush(hand, starter, typed.bare)

    totals = [total(card) or 0 for card in without(PACK, hand)]
    suits = range(len(SUITS) if by_suit else 1)
    rows = [
        (letter.replace("T", "10"), [total(Card(rank, suit)) for suit in suits])
        for rank, letter in enumerate(RANKS)
    ]
    best = max(each or 0 for _, row in rows for each in row)
    return {"starters": rows, "by_suit": by_suit, "mean": fmean(totals), "best": best}


def _discards(typed: TypedCards, rules: Rules, dealer: bool) -> list[Row]:
    return [
        Row(
            thrown=option.thrown,
            hand=float(option.hand),
            crib=float(option.crib),
            net=float(option.net(dealer=dealer)),
            lowest=min(option.totals),
            highest=max(option.totals),
            spread=_spread(option.totals),
        )
        for option in exact.options_as_typed(typed, dealer=dealer, rules=rules)
    ]


def _spread(totals: tuple[int, ...]) -> str:
    starters = Counter(totals)
    scale = _TALLEST / max(starters.values())
    return "".join(f"M{total} 0v-{n * scale:.1f}" for total, n in starters.items())
