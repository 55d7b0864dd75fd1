"""How each level chooses a card to lay. Whatever is still tied goes to the highest card."""

from collections.abc import Callable

from games.bots import lookahead
from games.bots.observation import Observation
from games.engine.cards import RANKS, Card, total_value, without
from games.engine.draws import Draws
from games.engine.items import points_of
from games.engine.pegging import fitting, peg_items, run_length

# A ten-card, the commonest value in the pack, makes 15 or 31 of these.
AWKWARD_COUNTS = (5, 21)

_EVERY_RANK = tuple(Card(rank, 0) for rank in range(len(RANKS)))


def at_random(seen: Observation) -> Card:
    choices = sorted(fitting(seen.hand, seen.sequence))
    return choices[Draws(seen.random).below(len(choices))]


def greedily(seen: Observation) -> Card:
    return best_by(seen, points)


def carefully(seen: Observation) -> Card:
    return best_by(seen, points, avoids_awkward_count)


def defensively(seen: Observation) -> Card:
    return best_by(seen, points, avoids_awkward_count, offers_few_runs, values_kept)


def as_hard(seen: Observation) -> Card:
    if seen.rules.has_standard_deal:
        return defensively(seen)
    return lookahead.outlooks(seen)[0].cards[0]


def best_by(seen: Observation, *merits: Callable[[Observation, Card], int]) -> Card:
    """The card with most of the first merit, then of the second, and so on."""
    return max(
        fitting(seen.hand, seen.sequence),
        key=lambda card: ([merit(seen, card) for merit in merits], card),
    )


def points(seen: Observation, card: Card) -> int:
    return points_of(peg_items((*seen.sequence, card)))


def avoids_awkward_count(seen: Observation, card: Card) -> int:
    return total_value((*seen.sequence, card)) not in AWKWARD_COUNTS


def offers_few_runs(seen: Observation, card: Card) -> int:
    sequence = (*seen.sequence, card)
    return -sum(run_length((*sequence, reply)) > 0 for reply in fitting(_EVERY_RANK, sequence))


def values_kept(seen: Observation, card: Card) -> int:
    return len({kept.value for kept in without(seen.hand, (card,))})
