"""Positions in any form, for the bots, the hints and the reviews."""

from games.bots.observation import Observation
from games.engine.cards import PACK, parse_cards
from games.engine.rules import FIVE_CARD, PARTNERS, THREE_HANDED
from games.engine.state import start_hand

DEALT_FIVE = [FIVE_CARD, THREE_HANDED, PARTNERS]


def name_of(rules):
    return rules.name


def shuffled(rules, chance, scores=None, dealer=0):
    deck = tuple(chance.sample(PACK, len(PACK)))
    return start_hand(rules, deck, dealer, scores or (0,) * rules.sides)


def to_throw(rules, hand, dealer, scores=None):
    """`dealer` is counted to the left of whoever holds the hand, so that 2 is a partner."""
    return Observation(
        "discard",
        tuple(sorted(parse_cards(hand))),
        dealer=dealer == 0,
        scores=scores or (0,) * rules.sides,
        random="r",
        rules=rules,
        dealer_seat=dealer if rules.seats > 2 else None,
    )
