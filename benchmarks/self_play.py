"""Expert against itself, a hand at a time."""

from itertools import count

from games.bots.expert import choices
from games.bots.expert.playing import one_of_each_rank
from games.bots.expert.tables import NEAR
from games.bots.observation import observe
from games.engine.deal import shuffle
from games.engine.draws import sha256
from games.engine.moves import Discard, Go, Play
from games.engine.state import next_hand, start_hand
from games.engine.turns import apply
from games.engine.view import seat_view


def is_near_the_end(state):
    return state.rules.target - max(state.scores) <= NEAR


def hands(rules, seed, scores=None, dealer=0):
    """Each hand of a game: every state in it, and the best option wherever there was a choice."""
    state = None
    for number in count(1):
        deck = shuffle(sha256(seed), "self-play", number)
        scores = scores or (0,) * rules.sides
        state = next_hand(state, deck) if state else start_hand(rules, deck, dealer, scores)
        steps = []
        while state.to_move:
            move, best = _move(seat_view(state, state.to_move[0]))
            steps.append((state, best))
            state, _ = apply(state, move)
        yield [*steps, (state, None)]
        if state.winner is not None:
            return


def _move(view):
    if view.must_say_go:
        return Go(view.seat), None
    seen = observe(view, random="")
    if seen.decision == "play" and len(cards := one_of_each_rank(seen)) == 1:
        return Play(view.seat, cards[0]), None
    best = choices.options(seen)[0]
    is_a_discard = seen.decision == "discard"
    return Discard(view.seat, best.cards) if is_a_discard else Play(view.seat, *best.cards), best
