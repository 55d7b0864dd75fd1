"""A game as it stood earlier in one of its hands, so that a view of that moment is a true one."""

from collections.abc import Iterator
from dataclasses import replace

from games.engine.showing import count_next
from games.engine.state import Stage
from games.engine.turns import step
from games.gamelog.entries import move_in
from games.gamelog.state import GameState


def after_moves(game: GameState, number: int, moves: int) -> GameState:
    """In hand `number`, after so many of its moves, with nothing of its show yet counted."""
    hand = game.hands[number - 1]
    state = hand.as_dealt
    for move in hand.moves[:moves]:
        state = step(state, move_in(move))
    then = replace(hand, state=state, moves=hand.moves[:moves])
    return replace(game, hands=(*game.hands[: number - 1], then), result=None)


def before_each_count(game: GameState) -> Iterator[GameState]:
    """Of its latest hand's show."""
    then = after_moves(game, len(game.hands), len(game.hands[-1].moves))
    while (hand := then.hands[-1]).state.stage is Stage.SHOW:
        yield then
        then = then.with_hand(replace(hand, state=count_next(hand.state)))


def at_the_count(game: GameState, number: int) -> GameState:
    """Of hand `number`, with nobody yet ready for the next."""
    hand = replace(game.hands[number - 1], ready=frozenset())
    return replace(game, hands=(*game.hands[: number - 1], hand))
