"""How soon 40 games are all moving again, after each part of the site is killed or frozen."""

from benchmarks.figures import report
from tests.support.load import faults
from tests.support.load.crowd import Crowd
from tests.support.load.stacks import embedded, production

KINDS = ["friends", "strangers", "friends", "expert"] * 10
SECONDS_DOWN = 20
TIMERS = {"CRIBBAGE_COVER_AFTER": "15", "CRIBBAGE_CLAIM_AFTER": "15"}


def break_each(stack, names, rows=()):
    with Crowd(stack.urls, pace=2) as crowd:
        crowd.add(KINDS)
        for name in names:
            faults.kill_and_restart(stack, name, SECONDS_DOWN)
            report(f"{name} back after {SECONDS_DOWN} s", f"{faults.recovery(crowd):.1f} s")
        for table in rows:
            with faults.frozen_holding(stack, table):
                report(f"a process frozen holding {table}", f"{faults.recovery(crowd):.1f} s")
            report("and thawed", f"{faults.recovery(crowd):.1f} s")
        faults.cut_off(crowd, SECONDS_DOWN)
        report(f"a line silent for {SECONDS_DOWN} s", f"{faults.recovery(crowd):.1f} s")
        crowd.finish(patience=600)
    moves = sum(len(game.acknowledged) for game in crowd.games)
    what = f"of {moves:,} moves in {len(crowd.games)} finished games: problems"
    report(what, crowd.problems() or "none")
    return {game.path: 2 for game in crowd.games if game.kind != "expert"}


if __name__ == "__main__":
    with production(**TIMERS) as site:
        parts = ["daphne-1", "worker-bots", "redis", "postgresql"]
        rated = break_each(site, parts, rows=["games_pulse", "games_game"])
        report("each rating moved once", faults.ledger_rows_by_game(site) == rated)
    with embedded(**TIMERS) as site:
        break_each(site, ["daphne"])
