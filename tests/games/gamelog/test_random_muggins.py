"""Seeded games of random claims and calls, with every count's points worked out afresh."""

import random
from collections import Counter

import pytest

from games.engine.draws import sha256
from games.engine.events import Shown
from games.engine.items import points_of
from games.engine.moves import Accept, Claim, Muggins
from games.engine.rules import RULES
from games.engine.show import show_items
from games.engine.state import Stage
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.state import GameState
from tests.support.hands import opening, random_entry

GAMES = 20
OUTCOMES = {"overclaim", "right", "short", "caught", "false call"}


@pytest.mark.parametrize("form", ["standard", "short", "five-card"])
def test_random_claims_and_calls_peg_what_the_rules_say(form):
    seen = Counter()
    for number in range(GAMES):
        seen.update(outcomes_of_a_game(RULES[form], f"{form}-{number}"))
    assert seen.keys() >= OUTCOMES | {"won on a slip"}


def outcomes_of_a_game(rules, seed):
    chance = random.Random(seed)
    log = opening(sha256(seed), ["north", "south"], Entry(Act.WITH_MUGGINS))
    game = rebuild(GameState(rules), log)
    while not game.result:
        state = game.hands[-1].state
        if state.stage is not Stage.SHOW:
            log.append(random_entry(game, chance))
            game = extend(game, log[-1])
            continue
        counts = settled(game)
        moves, scores, outcome = a_count(state, counts, chance)
        for move in moves:
            assert (settled(game), game.to_move) == (counts, (move.seat,)), seed
            log.append(entry_for(move))
            game = extend(game, log[-1])
        assert list(game.scores) == scores, seed
        assert bool(game.result) == (rules.target in scores), seed
        assert settled(game) == (3 if game.result else counts + 1), seed
        yield outcome
        if game.result and outcome in ("overclaim", "caught", "false call"):
            yield "won on a slip"
    assert game.scores[game.result.winner] == rules.target > min(game.scores), seed
    assert rebuild(GameState(rules), log) == game, seed


def settled(game):
    return sum(isinstance(event, Shown) for event in game.hands[-1].state.events)


def a_count(state, counts, chance):
    """Random moves for the next count, the scores that they should leave, and what happened."""
    owner, is_crib = state.dealer if counts else 1 - state.dealer, counts == 2
    cards = state.crib if is_crib else state.kept(owner)
    held = points_of(show_items(cards, state.deal.starter, crib=is_crib))
    said = chance.choice([held, held, chance.randint(0, held), chance.randint(0, 29)])
    claim = 0 if said == 19 else said
    other, moves, scores = 1 - owner, [Claim(owner, said)], list(state.scores)

    def peg(seat, points):
        scores[seat] = min(state.rules.target, scores[seat] + points)

    peg(owner, min(claim, held))
    if state.rules.target in scores:
        return moves, scores, "won on a claim"
    if claim > held:
        peg(other, claim - held)
        return moves, scores, "overclaim"
    if claim == 29 or chance.random() < 0.5:
        return [*moves, Accept(other)], scores, "right" if claim == held else "short"
    call = chance.randint(claim + 1, min(29, held + 3))
    if claim < held:
        peg(other, min(call, held) - claim)
    else:
        peg(owner, call - claim)
    return [*moves, Muggins(other, call)], scores, "caught" if claim < held else "false call"
