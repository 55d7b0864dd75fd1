"""A bot in a seat: the one way from a seat's view to a bot's move."""

from typing import Protocol

from games.bots import muggins
from games.bots.levels import Level
from games.bots.observation import Observation, observe
from games.engine.cards import Cards
from games.engine.draws import sha256
from games.engine.events import Moved
from games.engine.moves import Discard, Go, Move, Play
from games.engine.state import Stage
from games.engine.view import SeatView

__all__ = ["bot_move"]


class Bot(Protocol):
    def choose(self, seen: Observation) -> Cards:
        """The cards to discard, or one to lay."""


def random_value(view: SeatView, hand_seed: str, mix: str) -> str:
    """The one-way value that seeds the seat's next decision, and tells nothing of the deck."""
    moves_made = sum(isinstance(event, Moved) and event.seat == view.seat for event in view.events)
    return sha256(f"{hand_seed}:{mix}:bot:{view.seat}:{moves_made}")


def bot_move(bot: Bot, view: SeatView, random: str) -> Move:
    assert view.seat is not None
    if view.stage is Stage.SHOW:
        if isinstance(bot, Level):
            return muggins.move(view, random, catches=bot.catches, slips=bot.slips)
        return muggins.move(view, random)
    if view.must_say_go:
        return Go(view.seat)
    cards = bot.choose(observe(view, random))
    return Discard(view.seat, cards) if view.stage is Stage.DISCARD else Play(view.seat, cards[0])
