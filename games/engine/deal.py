"""From seeds to cards, as docs/programming/fair-deal.md specifies. Receipts rely on every step."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.cards import PACK, Card, Cards
from games.engine.draws import Draws, sha256
from games.engine.rules import Rules

__all__ = ["Cut", "Deal", "cut_for_deal", "deal", "hand_seed", "mix_of", "shuffle"]

HASH = re.compile(r"[0-9a-f]{64}")
SEED = re.compile(r"[a-z0-9-]{1,100}")
CUT_HAND = 0
SOLO_SEED = "solo"  # stands in for the player's, in a practice or daily hand


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[Cards, ...]  # by seat, each in the order dealt
    starter: Card
    to_crib: Cards = ()  # straight from the pack


@dataclass(frozen=True, slots=True)
class Cut:
    rounds: tuple[Cards, ...]  # each by seat; all but the last were ties
    dealer: int


def hand_seed(master: str, number: int) -> str:
    return sha256(f"{master}:{number}")


def mix_of(seeds: Iterable[str]) -> str:
    return ":".join(seeds)


def shuffle(seed: str, mix: str, number: int) -> Cards:
    """The deck for hand `number`, from that hand's seed. Its top card is the last."""
    draws = Draws(f"{seed}:{mix}:{number}")
    deck = list(PACK)
    for i in range(len(deck) - 1, 0, -1):
        j = draws.below(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def deal(rules: Rules, deck: Cards, dealer: int) -> Deal:
    """From the top, a card at a time, the dealer last; then any for the crib; then the starter."""
    from_top = deck[::-1]
    dealt = rules.seats * rules.dealt
    order = rules.after(dealer)
    hands = (from_top[order.index(seat) : dealt : rules.seats] for seat in range(rules.seats))
    *to_crib, starter = from_top[dealt : dealt + rules.pack_to_crib + 1]
    return Deal(tuple(hands), starter, tuple(to_crib))


def cut_for_deal(rules: Rules, deck: Cards) -> Cut:
    """Each seat cuts from the top until one has the lowest rank alone; failing that, seat 0."""
    from_top = deck[::-1]
    rounds = []
    for start in range(0, len(deck) - rules.seats + 1, rules.seats):
        rounds.append(from_top[start : start + rules.seats])
        ranks = [card.rank for card in rounds[-1]]
        if ranks.count(min(ranks)) == 1:
            return Cut(tuple(rounds), dealer=ranks.index(min(ranks)))
    return Cut(tuple(rounds), dealer=0)
