"""Positions to drill. Each follows from a seed, and is kept only if one choice is clearly best."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import count

from games.bots.expert import choices
from games.bots.expert.options import Option
from games.bots.levels import LEVELS
from games.bots.seat import bot_move
from games.engine.cards import Cards
from games.engine.deal import shuffle
from games.engine.draws import Draws
from games.engine.events import Shown
from games.engine.pegging import peg_items
from games.engine.rules import STANDARD
from games.engine.state import State, start_hand
from games.engine.turns import apply
from games.engine.view import seat_view
from games.positions.position import ME, Position
from games.review.reasons import LAST_HAND, is_near_the_end

# Half as much again as a review needs to call a choice a mistake, and in an endgame four times.
CLEAR_POINTS = 0.6
CLEAR_CHANCE = 0.03

_LEADS_UP_TO_IT = LEVELS["standard"]
_PLAIN_SCORES_KEPT = 4  # one in so many of the positions whose answer is just to take the points


class Kind(StrEnum):
    """These values are stored, and are in addresses."""

    DISCARDS = "discards"
    PEGGING = "pegging"
    COUNTING = "counting"
    ENDGAMES = "endgames"


def kind_of(position: Position) -> Kind:
    if is_near_the_end(position.scores, position.rules):
        return Kind.ENDGAMES
    return Kind.PEGGING if position.thrown else Kind.DISCARDS


def is_clear(position: Position, options: Sequence[Option]) -> bool:
    """Whether the first is well ahead of every choice that has other ranks."""
    best = options[0]
    rivals = [each for each in options if _ranks(each.cards) != _ranks(best.cards)]
    if kind_of(position) is Kind.ENDGAMES:
        return bool(rivals) and all(best.chance - each.chance >= CLEAR_CHANCE for each in rivals)
    return bool(rivals) and all(best.points - each.points >= CLEAR_POINTS for each in rivals)


def position_for(kind: Kind, seed: str) -> Position:
    for attempt in count():
        draws = Draws(f"{seed}:{kind}:{attempt}")
        states = _played_out(_dealt(kind, draws, shuffle(seed, kind, attempt)), seed)
        views = (seat_view(state, ME) for state in states)
        decisions = [Position.of(view) for view in views if len(set(_ranks(view.usable))) > 1]
        if not (candidates := [each for each in decisions if kind_of(each) is kind]):
            continue
        position = candidates[draws.below(len(candidates))]
        options = choices.options(seen := position.seen)
        is_plain = position.thrown and peg_items((*seen.sequence, *options[0].cards))
        if is_clear(position, options) and not (is_plain and draws.below(_PLAIN_SCORES_KEPT)):
            return position
    raise AssertionError


def show_for(seed: str) -> Shown:
    """The richest of the three counts of a hand, which has most to miss."""
    dealt = start_hand(STANDARD, shuffle(seed, Kind.COUNTING, 0), ME, (0, 0))
    *_, counted = _played_out(dealt, seed)
    shows = [event for event in counted.events if isinstance(event, Shown)]
    return max(shows, key=lambda shown: len(shown.items))


def _dealt(kind: Kind, draws: Draws, deck: Cards) -> State:
    if kind is Kind.ENDGAMES:
        scores = [STANDARD.target - LAST_HAND + draws.below(LAST_HAND) for _ in range(2)]
    else:
        about = 10 + draws.below(70)
        scores = [about + draws.below(21) - 10 for _ in range(2)]
    return start_hand(STANDARD, deck, draws.below(2), tuple(scores))


def _played_out(state: State, seed: str) -> Iterator[State]:
    yield state
    while state.to_move:
        state, _ = apply(state, bot_move(_LEADS_UP_TO_IT, seat_view(state, state.to_move[0]), seed))
        yield state


def _ranks(cards: Cards) -> list[int]:
    return sorted(card.rank for card in cards)
