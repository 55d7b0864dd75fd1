"""The counter's page: what to say about four, five or six typed cards."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from games.bots import exact
from games.display.table.counts import count_of
from games.engine.cards import PACK, RANKS, SUITS, Card, Cards, NotationError, codes, without
from games.engine.events import Shown
from games.engine.notation import TypedCards, read_cards
from games.engine.show import rank_total, show_total

MOST_CARDS = 6
_TALLEST = 24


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


def picker(typed: TypedCards) -> list[list[Key]]:
    chosen = typed.cards if typed.suited else ()

    def key(card: Card) -> Key:
        after = without(chosen, (card,)) if card in chosen else (*chosen, card)
        fits = card in chosen or len(after) <= MOST_CARDS
        return Key(card, card in chosen, " ".join(codes(after)) if fits else None)

    return [[key(card) for card in PACK if card.suit == suit] for suit in range(len(SUITS))]


def analysis(typed: TypedCards, *, crib: bool, dealer: bool = True) -> dict[str, object]:
    """Raises `NotationError` for too many cards. Too few may be a hand still being picked."""
    if len(typed.cards) > MOST_CARDS:
        raise NotationError(f"read {len(typed.cards)} cards, and can use four, five or six")
    if len(typed.cards) == MOST_CARDS:
        return {"discards": [(role, _discards(typed, role)) for role in (dealer, not dealer)]}
    if len(typed.cards) == 5:
        return worked(typed, crib=crib)
    return _by_starter(typed, crib) if len(typed.cards) == 4 else {}


def own_discard(typed: TypedCards, text: str) -> frozenset[Card]:
    """The two of six cards that the player says they threw. Raises `NotationError` if not two."""
    with suppress(NotationError):
        threw = read_cards(text)
        own = frozenset(threw.cards)
        if typed.suited and threw.suited and len(own) == 2 and own <= set(typed.cards):
            return own
    raise NotationError("your discard must be two of these six cards, with their suits")


def worked(typed: TypedCards, *, crib: bool = False, title: str = "") -> dict[str, object]:
    hand, starter = typed.cards[:-1], typed.cards[-1]
    shown = Shown(0, hand, starter, crib, counted=True)
    title = title or ("As a crib" if crib else "As a hand")
    count = count_of(title, shown, typed.show_items(crib=crib))
    if not typed.suited:
        count = replace(count, near_misses=())
    return {"count": count, "starter": starter}


def _by_starter(typed: TypedCards, crib: bool) -> dict[str, object]:
    hand = typed.cards
    totals = {
        card: show_total(hand, card, crib=crib) if typed.suited else rank_total((*hand, card))
        for card in without(PACK, hand)
    }
    suits = range(len(SUITS)) if typed.suited else [len(SUITS) - 1]  # the last to be given out
    rows = [
        (letter.replace("T", "10"), [totals.get(Card(rank, suit)) for suit in suits])
        for rank, letter in enumerate(RANKS)
    ]
    return {
        "starters": rows,
        "mean": sum(totals.values()) / len(totals),
        "best": max(totals.values()),
    }


def _discards(typed: TypedCards, dealer: bool) -> list[Row]:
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
        for option in exact.options(typed.cards, dealer=dealer, suited=typed.suited)
    ]


def _spread(totals: tuple[int, ...]) -> str:
    starters = Counter(totals)
    scale = _TALLEST / max(starters.values())
    return "".join(f"M{total} 0v-{n * scale:.1f}" for total, n in starters.items())
