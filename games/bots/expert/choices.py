"""Expert's moves, and its view of every alternative."""

from collections.abc import Sequence

from games.bots import plays
from games.bots.expert import board, discarding, playing
from games.bots.expert.options import Option
from games.bots.expert.styles import OF_VERSION_2, Opponents
from games.bots.expert.tables import tables
from games.bots.observation import Observation
from games.bots.rank_sets import KEPT, THROWN
from games.engine.cards import Card, Cards
from games.engine.rules import STANDARD, Rules


def options(seen: Observation) -> Sequence[Option]:
    """Best first: the first is what Expert does."""
    if seen.decision == "discard":
        return throws(seen.hand, seen.scores, dealer=seen.dealer, rules=seen.rules)
    return playing.lays(tables(), seen)


def throws(
    hand: Cards, scores: tuple[int, ...], *, dealer: bool, rules: Rules = STANDARD
) -> list[discarding.Throw]:
    return discarding.throws(tables(), hand, board.by_holes_to_go(scores, rules), dealer=dealer)


def discard(seen: Observation) -> Cards:
    return options(seen)[0].cards


def play(seen: Observation, opponents: Opponents = OF_VERSION_2) -> Card:
    if len(cards := playing.one_of_each_rank(seen)) == 1:
        return cards[0]
    if not _tells_the_whole_hand(seen):
        return plays.defensively(seen)
    return playing.lays(tables(), seen, opponents)[0].cards[0]


def _tells_the_whole_hand(seen: Observation) -> bool:
    """A game's observations always do. One typed for the bot protocol may leave cards out."""
    laid = [card for _, card in seen.plays if card]
    return (
        len(seen.hand) + len(seen.laid_by("me")) == KEPT >= len(seen.laid_by("them"))
        and len(seen.discarded) == THROWN
        and len(set(laid)) == len(laid)
        and tuple(laid[len(laid) - len(seen.sequence) :]) == seen.sequence
    )
