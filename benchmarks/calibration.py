"""Of the positions that Expert calls p%, how many it goes on to win against itself."""

import argparse
from collections import defaultdict
from itertools import count

import numpy as np

from benchmarks.figures import report
from games.bots.cores import on_every_core
from games.bots.expert import choices
from games.bots.expert.endgame_keeps import is_near_the_end
from games.bots.observation import observe
from games.engine.deal import shuffle
from games.engine.draws import sha256
from games.engine.moves import Discard, Go, Play
from games.engine.rules import STANDARD
from games.engine.state import next_hand, start_hand
from games.engine.turns import apply
from games.engine.view import seat_view

REPLAYS = 6  # of each game's ending, with other cards, as endings are short and vary most


def play(seed, scores=(0, 0), dealer=0):
    """Each decision's kind, chance and outcome; and the first deal near the end, if one was."""
    state, said, ending = None, [], None
    for number in count(1):
        deck = shuffle(sha256(seed), "calibration", number)
        state = next_hand(state, deck) if state else start_hand(STANDARD, deck, dealer, scores)
        is_late = is_near_the_end(state.scores)
        if is_late and state.winner is None:
            ending = ending or (state.scores, state.dealer)
        while state.to_move:
            view = seat_view(state, seat := state.to_move[0])
            move = Go(seat)
            if not view.must_say_go:
                best = choices.options(seen := observe(view, random=""))[0]
                kind = f"endgame, {seen.decision}" if is_late else "before the endgame"
                said.append((kind, best.chance, seat))
                is_a_discard = seen.decision == "discard"
                move = Discard(seat, best.cards) if is_a_discard else Play(seat, best.cards[0])
            state, _ = apply(state, move)
        if state.winner is not None:
            return [(kind, chance, seat == state.winner) for kind, chance, seat in said], ending
    return None


def a_game_and_its_endings(number):
    whole, ending = play(f"game {number}")
    again = range(REPLAYS if ending else 0)
    return [whole, *(play(f"game {number}, ending {n}", *ending)[0] for n in again)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    groups = on_every_core(a_game_and_its_endings, range(parser.parse_args().games))
    tenths = defaultdict(lambda: defaultdict(lambda: np.zeros(3)))
    for run, decisions in enumerate(each for group in groups for each in group):
        for kind, chance, won in decisions:
            tenths[kind, min(max(int(10 * chance), 0), 9)][run] += (1, chance, won)
    for (kind, tenth), runs in sorted(tenths.items()):
        many, said, won = np.array(list(runs.values())).T
        gap = (won - said).sum() / many.sum()
        # One game's decisions share its result, so the game is the sample.
        margin = 1.96 * np.linalg.norm(won - said - gap * many) / many.sum()
        report(
            f"{kind}, {10 * tenth} to {10 * tenth + 10}%",
            f"says {said.sum() / many.sum():.1%}, wins {won.sum() / many.sum():.1%}: "
            f"{100 * gap:+.1f} ± {100 * margin:.1f} points, in {many.sum():,.0f} decisions",
        )


if __name__ == "__main__":
    main()
