"""The cards that Play on from here deals the opponent."""

import random
from collections import Counter

from games.bots.levels import LEVELS
from games.bots.seat import bot_move
from games.engine.rules import FIVE_CARD, SHORT, STANDARD
from games.engine.state import Stage
from games.engine.turns import apply
from games.engine.view import seat_view
from games.positions import hidden
from games.positions.position import ME, THEM, Position
from games.positions.typed import read_position
from tests.support.positions import shuffled

FIVE = 4  # as a rank


def test_someone_who_passed_up_a_fifteen_is_seldom_dealt_a_five():
    position = read_position("2H 3C KS QD", starter="7D", play="KS 9C").position
    deals = [hidden.dealt(position, str(seed)) for seed in range(60)]
    fives = Counter(any(card.rank == FIVE for card in each.held[THEM]) for each in deals)
    assert fives[True] <= 3  # Dealt at random, about 15 would have one.
    assert len({each.held[THEM] for each in deals}) > 50


def test_any_moment_of_a_real_play_can_be_dealt_and_looks_the_same():
    chance = random.Random(3)
    for number in range(12):
        rules = (STANDARD, SHORT, FIVE_CARD)[number % 3]
        state = shuffled(rules, chance, scores=(50, 52), dealer=number // 6)
        while state.stage in (Stage.DISCARD, Stage.PLAY) and state.to_move:
            view = seat_view(state, state.to_move[0])
            if view.seat == ME and view.stage is Stage.PLAY and view.usable:
                position = Position.of(view)
                drawn = hidden.dealt(position, str(number))
                assert Position.of(seat_view(drawn, ME)) == position
                cards = {*drawn.deal.hands[ME], *drawn.deal.hands[THEM], view.starter}
                assert len(cards) == 2 * rules.dealt + 1
            state, _ = apply(state, bot_move(LEVELS["easy"], view, str(chance.random())))
