"""Expert's moves, and its view of every alternative."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.bots import plays
from games.bots.expert import board, discarding, optimism, playing, styles
from games.bots.expert.belief import Belief
from games.bots.expert.options import Lay, Option, Throw
from games.bots.expert.sampling import judging, reading
from games.bots.expert.sampling.learned import learned
from games.bots.expert.tables import LEARNED_FOR, NEAR, Tables, tables
from games.bots.observation import Observation
from games.engine.cards import Card, Cards
from games.engine.pegging import fitting


def options(seen: Observation) -> Sequence[Option]:
    """Best first: the first is what Expert does. Their chances are the ones to show a player."""
    ranked = throws(seen) if seen.decision == "discard" else lays(seen)
    if not is_near_the_end(seen):
        return ranked
    return [replace(each, chance=optimism.allowed_for(each.chance, seen)) for each in ranked]


def throws(seen: Observation) -> list[Throw]:
    if is_near_the_end(seen) or not seen.rules.has_standard_deal:
        return judging.throws(seen)
    scores = board.by_holes_to_go(seen.scores, seen.rules)
    return discarding.throws(_refilled(), seen.hand, scores, dealer=seen.dealer)


def lays(seen: Observation) -> list[Lay]:
    if not seen.rules.has_standard_deal:
        return judging.lays(seen)
    return playing.lays(_refilled(), seen, _opponents(seen))


def belief_in(seen: Observation) -> Belief:
    """What the opponent may hold, in the play of a game for two."""
    if seen.rules.has_standard_deal:
        return playing.belief_in(tables(), seen, _opponents(seen))
    return reading.holding(seen, int(not seen.dealer), reading.turns_so_far(seen)[:-1])


def is_near_the_end(seen: Observation) -> bool:
    return seen.rules.target - max(seen.scores) <= NEAR


def discard(seen: Observation) -> Cards:
    return throws(seen)[0].cards


def play(seen: Observation, ranked: Callable[[Observation], list[Lay]] = lays) -> Card:
    if len(cards := playing.one_of_each_rank(seen)) == 1:
        return cards[0]
    if not _tells_the_whole_hand(seen):
        return plays.as_hard(seen)
    return ranked(seen)[0].cards[0]


def _opponents(seen: Observation) -> styles.Opponents:
    return styles.NEAR_THE_END if is_near_the_end(seen) else styles.OF_VERSION_2


def _refilled() -> Tables:
    """With the win table that came of playing for the win."""
    return replace(tables(), board=replace(tables().board, wins=learned(LEARNED_FOR).race))


def _tells_the_whole_hand(seen: Observation) -> bool:
    """A game's observations always do. One typed for the bot protocol may leave cards out."""
    rules, laid = seen.rules, [card for _, card in seen.plays if card]
    seats = [seat for seat, card in seen.plays_by_seat if card]
    return (
        len(seen.hand) + len(seen.laid_by("me")) == rules.kept
        and all(seats.count(seat) <= rules.kept for seat in seats)
        and len(seen.discarded) == rules.discards
        and len(set(laid)) == len(laid) == len(seats)
        and seen.sequence in ((), _last_count(laid))
    )


def _last_count(laid: list[Card]) -> Cards:
    sequence: Cards = ()
    for card in laid:
        sequence = (*sequence, card) if fitting((card,), sequence) else (card,)
    return sequence
