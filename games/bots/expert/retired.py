"""How versions 1 and 2 play, so that their games replay. They know only the six-card forms."""

from functools import partial

from games.bots.expert import board, choices, discarding, playing
from games.bots.expert.styles import Opponents
from games.bots.expert.tables import tables
from games.bots.observation import Observation
from games.engine.cards import Card, Cards


def discard(seen: Observation) -> Cards:
    scores = board.by_holes_to_go(seen.scores, seen.rules)
    return discarding.throws(tables(), seen.hand, scores, dealer=seen.dealer)[0].cards


def play(seen: Observation, opponents: Opponents) -> Card:
    return choices.play(seen, partial(playing.lays, tables(), opponents=opponents))
