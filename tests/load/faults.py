"""Breaking each part of a running site, in the middle of a crowd's games."""

import signal
import time

import psycopg

# So short that an outage counted against a player would soon give their opponent the game.
TIMERS = {"CRIBBAGE_COVER_AFTER": "6", "CRIBBAGE_CLAIM_AFTER": "6"}
OUTAGE = 7


def kill_and_restart(stack, name, seconds):
    """Redis and the rest are killed; PostgreSQL is stopped at once, as in a crash."""
    program = stack.programs[name]
    if name == "postgresql":
        program.process.send_signal(signal.SIGQUIT)
        program.process.wait()
    else:
        program.kill()
    time.sleep(seconds)
    stack.restart(name)


def cut_off(crowd, seconds):
    """One player's line goes dead, with no close either way."""
    crowd.running[0].players[0].cut_off_until = time.monotonic() + seconds
    time.sleep(seconds)


def recovery(crowd):
    """Seconds from now until every game has made another move, and both its seats have seen it."""
    back = time.monotonic()
    crowd.wait(lambda: all(game.moved_at > back for game in crowd.running), patience=60)
    return time.monotonic() - back


def ledger_rows_by_game(stack):
    with psycopg.connect(stack.variables["DATABASE_URL"]) as database:
        rows = database.execute(
            "SELECT '/g/' || game_id, count(*) FROM ratings_ledgerrow GROUP BY 1"
        )
        return dict(rows.fetchall())
