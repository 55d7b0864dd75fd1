"""What the cards gave a player, in points above or below what was to be expected."""

from statistics import fmean

from games.bots.expert.tables import tables
from games.bots.expert.worth import discard_points
from games.bots.rank_sets import places
from games.engine.cards import JACK, PACK, Card, without
from games.engine.show import show_total
from games.engine.state import Stage, State
from games.engine.turns import HEELS


def of_the_deal(state: State, seat: int) -> float:
    """The six cards at their best, whatever was done with them, against the mean deal."""
    learned, role = tables(), int(seat == state.dealer)
    six = places(state.deal.hands[seat])[None]
    points = discard_points(six, role, learned.prospects.crib, learned.prospects.net_pegging)
    return float(points.max() - learned.board.mean_deal[role])


def of_the_starter(state: State, seat: int) -> float:
    """What it made of the cards as they lay, against the mean of the 40 that it might have been."""
    if state.stage is Stage.DISCARD:
        return 0.0

    def points(starter: Card) -> int:
        dealers = show_total(state.crib, starter, crib=True) + HEELS * (starter.rank == JACK)
        return show_total(state.kept(seat), starter) + dealers * (seat == state.dealer)

    dealt = tuple(card for hand in state.deal.hands for card in hand)
    return points(state.deal.starter) - fmean(map(points, without(PACK, dealt)))
