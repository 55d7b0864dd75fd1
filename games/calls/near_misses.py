"""What looks as if it should have scored, and why it did not."""

from collections import Counter
from collections.abc import Iterator

from games.engine.cards import ACE, JACK, KING, QUEEN, SUIT_NAMES, Card, Cards
from games.engine.items import Items, Kind


def near_misses(hand: Cards, starter: Card, items: Items) -> list[str]:
    """A sentence for each, given the `items` that the hand or crib did score."""
    scored = {item.kind for item in items}
    misses = list(_round_the_corner((*hand, starter)))
    if Kind.FLUSH not in scored:
        misses += _flush(hand, starter)
    if Kind.NOB not in scored:
        misses += _nob(hand, starter)
    if not items and sum(card.value == 10 for card in (*hand, starter)) > 1:
        misses.append("Tens and court cards all count 10, but only equal ranks make a pair.")
    return misses


def _flush(hand: Cards, starter: Card) -> Iterator[str]:
    [(suit, held)] = Counter(card.suit for card in hand).most_common(1)
    if held == len(hand):
        yield f"Four {SUIT_NAMES[suit]}, but a crib flush needs the starter too."
    elif held == len(hand) - 1 and suit == starter.suit:
        size = "four" if len(hand) == 4 else "three"
        alike = f"{size.capitalize()} {SUIT_NAMES[suit]} with the starter"
        yield f"{alike}, but a flush needs all {size} held cards."


def _nob(hand: Cards, starter: Card) -> Iterator[str]:
    if starter.rank == JACK:
        yield "A jack as starter is his heels, pegged when it is turned, and not his nob."
    elif any(card.rank == JACK and _is_red(card) == _is_red(starter) for card in hand):
        yield f"Only the jack of {SUIT_NAMES[starter.suit]}, the starter’s suit, scores: “his nob”."


def _round_the_corner(cards: Cards) -> Iterator[str]:
    ranks = {card.rank for card in cards}
    if {QUEEN, KING, ACE} <= ranks:
        yield "Queen, king, ace is no run: the ace is always low."
    elif {KING, ACE, ACE + 1} <= ranks:
        yield "King, ace, two is no run: runs don’t turn the corner."


def _is_red(card: Card) -> bool:
    return SUIT_NAMES[card.suit] in ("diamonds", "hearts")
