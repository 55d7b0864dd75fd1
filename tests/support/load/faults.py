"""Breaking each part of a running site, in the middle of a crowd's games."""

import signal
import time
from contextlib import contextmanager

import psutil
import psycopg

# So short that an outage counted against a player would soon give their opponent the game.
TIMERS = {"CRIBBAGE_COVER_AFTER": "6", "CRIBBAGE_CLAIM_AFTER": "6"}
OUTAGE = 7


def kill(stack, name):
    """Redis and the rest are killed; PostgreSQL is stopped at once, as in a crash."""
    program = stack.programs[name]
    if name == "postgresql":
        program.process.send_signal(signal.SIGQUIT)
        program.process.wait()
    else:
        program.kill()


def kill_and_restart(stack, name, seconds):
    kill(stack, name)
    time.sleep(seconds)
    stack.restart(name)


@contextmanager
def frozen_holding(stack, table):
    """Stop a web process dead while it has locked a row of `games_pulse` or `games_game`.

    We lock what it will want next, freeze whichever process comes to wait for that, and let go.
    """
    url = stack.variables["DATABASE_URL"]
    bait = {"games_pulse": "games_connection", "games_game": "games_game"}[table]
    with psycopg.connect(url, autocommit=True) as watcher, psycopg.connect(url) as blocker:
        for _ in range(20):
            blocker.execute(f"LOCK TABLE {bait} IN EXCLUSIVE MODE")
            if table == "games_pulse":  # It is held only while making up for an outage.
                watcher.execute("UPDATE games_pulse SET at = at - interval '1 minute'")
            if process := _one_that_waits(stack, watcher, blocker.info.backend_pid, table):
                break
            blocker.rollback()
            time.sleep(0.5)
        assert process
        process.suspend()
    try:
        yield
    finally:
        process.resume()


def _one_that_waits(stack, watcher, blocker, table):
    waiting = """
        SELECT client_port FROM pg_stat_activity JOIN pg_locks USING (pid)
        WHERE %s = ANY(pg_blocking_pids(pid)) AND relation = %s::regclass AND mode = 'RowShareLock'
    """
    for _ in range(50):
        ports = {port for [port] in watcher.execute(waiting, [blocker, table])}
        for process in (psutil.Process(server.process.pid) for server in stack.servers):
            if any(line.laddr.port in ports for line in process.net_connections()):
                return process
        time.sleep(0.05)
    return None


def cut_off(crowd, seconds):
    """One player's line goes dead, with no close either way."""
    crowd.running[0].players[0].cut_off_until = time.monotonic() + seconds
    time.sleep(seconds)


def recovery(crowd):
    """Seconds from now until every game has made another move, and both its seats have seen it."""
    back = time.monotonic()
    crowd.wait(lambda: all(game.moved_at > back for game in crowd.running), patience=60)
    return time.monotonic() - back


def count(stack, rows):
    return stack.rows(f"SELECT count(*) FROM {rows}")[0][0]


def ledger_rows_by_game(stack):
    return dict(stack.rows("SELECT '/g/' || game_id, count(*) FROM ratings_ledgerrow GROUP BY 1"))
