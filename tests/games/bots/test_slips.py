"""Under muggins, the two lowest levels sometimes miss points of their own."""

import random
from dataclasses import replace

import pytest

from games.bots.levels import VERSIONS
from games.bots.seat import bot_move
from games.engine.muggins import truth
from games.engine.rules import STANDARD
from games.engine.state import Stage
from games.engine.turns import apply
from games.engine.view import seat_view
from tests.support.positions import shuffled

# Of the 200 counts below. If these change, so has a version's play.
SLIPS = {"easy/2": 34, "gentle/2": 26}


@pytest.fixture(scope="module")
def counts():
    chance, views = random.Random(5), []
    for _ in range(200):
        state = shuffled(replace(STANDARD, muggins=True), chance)
        while state.stage is not Stage.SHOW:
            view = seat_view(state, state.to_move[0])
            state, _ = apply(state, bot_move(VERSIONS["easy/1"], view, str(chance.random())))
        views.append(seat_view(state, state.turn))
    return views


@pytest.mark.parametrize("level", VERSIONS.values(), ids=VERSIONS)
def test_a_claim_is_true_or_short_by_one_thing_that_is_easily_missed(counts, level):
    slips = 0
    for number, view in enumerate(counts):
        short_by = truth(view.to_count) - bot_move(level, view, str(number)).total
        missable = [i.points for i in view.to_count.items if i.kind in ("fifteen", "flush", "nob")]
        assert short_by in (0, *missable)
        slips += short_by > 0
    assert slips == SLIPS.get(level.signature, 0)
