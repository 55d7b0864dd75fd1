"""Of the positions that Expert calls p%, how many it goes on to win against itself."""

import argparse
from functools import partial

import numpy as np

from benchmarks.figures import report
from benchmarks.self_play import hands, is_near_the_end
from games.bots.cores import on_every_core
from games.bots.expert import estimates
from games.engine.rules import STANDARD, form_named
from games.engine.state import Stage

KINDS = ("before the end", "near the end", "discards", "cards laid", "the chart, at a deal")
EARLY, LATE, DISCARD, PLAY, DEAL = range(len(KINDS))


def said_in(game):
    """What was said: its kind, of which side, whether by the dealer, and the chance."""
    for hand in game:
        if is_near_the_end(dealt := hand[0][0]):
            chances = estimates.before_the_deal(dealt.scores, dealt.dealer, dealt.rules)
            side = dealt.rules.side_of(dealt.dealer)
            yield DEAL, side, True, chances[side]
        for state, best in hand:
            if best:
                late = (LATE, DISCARD if state.stage is Stage.DISCARD else PLAY)
                for kind in late if is_near_the_end(state) else (EARLY,):
                    seat = state.to_move[0]
                    yield kind, state.rules.side_of(seat), seat == state.dealer, best.chance


def a_game_and_its_endings(rules, seed, endings, number):
    """Runs of hands, each with a row for all that was said in it, which ends with the outcome.

    Endings are short and vary most, so a game's is played several times, with other cards.
    """
    opening = []
    for hand in hands(rules, f"{seed} {number}"):
        opening.append(hand)
        if is_near_the_end(last := hand[-1][0]):
            break
    runs, won = [], [np.array(estimates.after_the_count(last))]
    if last.winner is None:
        start = last.scores, rules.after(last.dealer)[0]
        runs = [list(hands(rules, f"{seed} {number} {n}", *start)) for n in range(endings)]
        won = [np.array(estimates.after_the_count(run[-1][-1][0])) for run in runs]
    return [
        [(kind, *rest, outcome[side]) for kind, side, *rest in said_in(run)]
        for run, outcome in zip([opening, *runs], [np.mean(won, axis=0), *won], strict=False)
    ]


def report_tenths(name, run, chance, won):
    tenths = np.clip(10 * chance, 0, 9).astype(int)
    for tenth in np.unique(tenths):
        within = tenths == tenth
        misses = (won - chance)[within]
        # One run's decisions share its result, so the run is the sample.
        spread = np.linalg.norm(np.bincount(run[within].astype(int), misses - misses.mean()))
        report(
            f"{name}, {10 * tenth} to {10 * tenth + 10}%",
            f"says {chance[within].mean():.1%}, wins {won[within].mean():.1%}: "
            f"{100 * misses.mean():+.1f} ± {196 * spread / len(misses):.1f}, of {len(misses):,}",
        )


def best_factor(chance, won):
    """By how much to multiply the odds, so that as many wins are foretold as there were."""
    factors = np.arange(0.4, 1.6, 0.01)[:, None]
    foretold = (factors * chance / (factors * chance + 1 - chance)).sum(axis=1)
    return factors[np.abs(foretold - won.sum()).argmin(), 0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--endings", type=int, default=6, help="of each game")
    parser.add_argument("--rules", type=form_named, default=STANDARD)
    parser.add_argument("--seed", default="true", help="fit on any other")
    parser.add_argument("--fit", action="store_true", help="what further allowance would be best")
    asked = parser.parse_args()
    play = partial(a_game_and_its_endings, asked.rules, asked.seed, asked.endings)
    runs = (run for game in on_every_core(play, range(asked.games)) for run in game)
    rows = np.array([(kind, n, *rest) for n, run in enumerate(runs) for kind, *rest in run])
    for kind, name in enumerate(KINDS):
        run, deals, chance, won = rows[rows[:, 0] == kind, 1:].T
        report_tenths(name, run, chance, won)
        if asked.fit and kind in (DISCARD, PLAY):
            factors = (best_factor(chance[deals == n], won[deals == n]) for n in (0, 1))
            report(f"{name}: further factors", ", ".join(f"{each:.2f}" for each in factors))


if __name__ == "__main__":
    main()
