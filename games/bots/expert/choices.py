"""Expert's moves, and its view of every alternative."""

from collections.abc import Sequence

from games.bots import plays
from games.bots.expert import board, discarding, playing, styles
from games.bots.expert.options import Lay, Option, Throw
from games.bots.expert.sampling import judging
from games.bots.expert.styles import OF_VERSION_2, Opponents
from games.bots.expert.tables import NEAR, tables
from games.bots.observation import Observation
from games.engine.cards import Card, Cards


def options(seen: Observation) -> Sequence[Option]:
    """Best first: the first is what Expert does."""
    return throws(seen) if seen.decision == "discard" else lays(seen)


def throws(seen: Observation) -> list[Throw]:
    if not seen.rules.has_standard_deal or seen.rules.target - max(seen.scores) <= NEAR:
        return judging.throws(seen)
    scores = board.by_holes_to_go(seen.scores, seen.rules)
    return discarding.throws(tables(), seen.hand, scores, dealer=seen.dealer)


def lays(seen: Observation, opponents: Opponents = OF_VERSION_2) -> list[Lay]:
    if not seen.rules.has_standard_deal:
        return judging.lays(seen)
    return playing.lays(
        tables(),
        seen,
        styles.NEAR_THE_END if seen.rules.target - max(seen.scores) <= NEAR else opponents,
    )


def discard(seen: Observation) -> Cards:
    return throws(seen)[0].cards


def play(seen: Observation, opponents: Opponents = OF_VERSION_2) -> Card:
    if len(cards := playing.one_of_each_rank(seen)) == 1:
        return cards[0]
    if not _tells_the_whole_hand(seen):
        return plays.as_hard(seen)
    return lays(seen, opponents)[0].cards[0]


def _tells_the_whole_hand(seen: Observation) -> bool:
    """A game's observations always do. One typed for the bot protocol may leave cards out."""
    rules, laid = seen.rules, [card for _, card in seen.plays if card]
    seats = [seat for seat, card in seen.plays_by_seat if card]
    return (
        len(seen.hand) + len(seen.laid_by("me")) == rules.kept
        and all(seats.count(seat) <= rules.kept for seat in seats)
        and len(seen.discarded) == rules.discards
        and len(set(laid)) == len(laid) == len(seats)
        and tuple(laid[len(laid) - len(seen.sequence) :]) == seen.sequence
    )
