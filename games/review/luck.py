"""What the cards gave a player, in points above or below what was to be expected.

A starter's luck is measured over the hand, the crib and his heels, against every card that wasn't
dealt. How the two hands happen to meet, in the play and the crib, is neither luck nor skill. A hand
that was broken off before its count adds no luck.
"""

from statistics import fmean

from games.bots import exact
from games.bots.expert.tables import tables
from games.bots.expert.worth import discard_points
from games.bots.rank_sets import places
from games.engine.cards import JACK, PACK, Card, without
from games.engine.show import show_total
from games.engine.state import Stage, State
from games.engine.turns import HEELS

# The mean worth of five cards at their best, by how many are thrown: to their crib, and to ours.
# Ranks are taken over every deal, and suits over a sample of 10,000: each is good to about 0.02.
_MEAN_OF_FIVE = {1: (2.08, 11.41), 2: (0.68, 9.90)}


def of_the_deal(state: State, seat: int) -> float:
    """The cards at their best, whatever was done with them, against the mean deal."""
    rules = state.rules
    if not rules.has_standard_deal:
        ours = rules.side_of(seat) == rules.side_of(state.dealer)
        best = exact.options(state.deal.hands[seat], dealer=ours, rules=rules)[0]
        return float(best.net(dealer=ours)) - _MEAN_OF_FIVE[rules.discards][ours]
    learned, role = tables(), int(seat == state.dealer)
    six = places(state.deal.hands[seat])[None]
    points = discard_points(six, role, learned.prospects.crib, learned.prospects.net_pegging)
    return float(points.max() - learned.board.mean_deal[role])


def of_the_starter(state: State, seat: int) -> float:
    """What it made of the cards as they lay, against the mean of all that it might have been."""
    if state.stage is Stage.DISCARD:
        return 0.0

    def points(starter: Card) -> int:
        dealers = show_total(state.crib, starter, crib=True) + HEELS * (starter.rank == JACK)
        return show_total(state.kept(seat), starter) + dealers * (seat == state.dealer)

    dealt = tuple(card for hand in (*state.deal.hands, state.deal.to_crib) for card in hand)
    return points(state.deal.starter) - fmean(map(points, without(PACK, dealt)))
