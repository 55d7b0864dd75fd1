import subprocess
import sys
from datetime import timedelta

import pytest
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from config.celery import app
from games import tasks
from games.bots.levels import LEVELS
from games.bots.seat import bot_move, random_value
from games.engine.view import seat_view
from games.gamelog.entries import Act, Entry, entry_for
from games.models import Game, LogEntry, Review
from tests.support.stored_games import (
    computer_game,
    friends_game,
    play_until,
    players_of,
    state_of,
    submit,
)
from tests.system.stack.clients import Socket, eventually

pytestmark = pytest.mark.stack

# It leaves before the worker can take a task that is meant for the stack's own.
REPORT_PATIENCE = """
import os
from celery.signals import celeryd_after_setup
from django.db import connection

@celeryd_after_setup.connect
def report(**_):
    with connection.cursor() as cursor:
        cursor.execute("SHOW idle_in_transaction_session_timeout")
        os.write(1, f"patience: {cursor.fetchone()[0]}".encode())
    os._exit(0)
"""


def bot_to_discard(level="expert", *, swept):
    """A game, and the move that its bot makes in it in this process."""
    with transaction.atomic():
        game = computer_game(level=level)
        # Far enough ahead for the sweepers to have seen it coming.
        soon = timezone.now() + timedelta(seconds=2)
        times = {"due_at": soon, "decision_at": soon} if swept else {"due_at": None}
        Game.objects.filter(pk=game.pk).update(**times)
        hand = state_of(game).hands[-1]
    view = seat_view(hand.state, 1)
    move = bot_move(LEVELS[level], view, random_value(view, hand.seed, hand.mix))
    return game, entry_for(move, LEVELS[level].signature)


def moves_of_the_bot(game):
    return [row.entry for row in game.log.exclude(by="")]


def test_a_worker_makes_the_same_move_as_this_process(server):
    for level in ("hard", "expert") * 3:
        game, expected = bot_to_discard(level, swept=False)
        tasks.take_turn.delay(game.id)
        eventually(game.log.exclude(by="").exists)
        assert moves_of_the_bot(game) == [expected]


def test_the_sweeper_hands_experts_discard_to_a_worker_and_the_table_is_told(server):
    done = server.tasks_done("take_turn")
    game, _ = bot_to_discard(swept=True)
    with Socket(server.url, game, players_of(game)[0]) as socket:
        socket.await_text('aria-label="4 cards face down"')
    eventually(lambda: server.tasks_done("take_turn") > done)


def test_every_task_delivered_twice_changes_nothing(server):
    game, expected = bot_to_discard(swept=False)
    arguments = {
        "games.tasks.take_turn": [game.id],
        "games.tasks.review_game": [game.id],
        "games.tasks.clean_up": [],
        "push.tasks.send_message": [0, 0],
    }
    audits = {"verifier.tasks.nightly_audit", "verifier.tasks.audit_shard"}  # test_audit has these
    app.loader.import_default_modules()  # as a worker does, whatever other tests have imported
    assert {name for name in app.tasks if not name.startswith("celery.")} == {*arguments, *audits}

    def deliver(name):
        done = server.tasks_done(name)
        app.send_task(name, arguments[name])
        eventually(lambda: server.tasks_done(name) > done)
        rows = LogEntry.objects.filter(game=game)
        return list(Game.objects.filter(pk=game.pk).values()), list(rows.values())

    for name in arguments:
        assert deliver(name) == deliver(name)
    assert moves_of_the_bot(game) == [expected]


def test_beat_is_running_and_schedules_only_tasks_that_exist(server):
    assert server.programs["beat"].process.poll() is None
    assert {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()} <= set(app.tasks)


def test_with_the_worker_stopped_expert_still_makes_the_same_move(server):
    server.programs["worker-bots"].stop()
    try:
        game, expected = bot_to_discard(swept=True)
        eventually(game.log.exclude(by="").exists)
        assert moves_of_the_bot(game) == [expected]
    finally:
        server.restart("worker-bots")


def test_a_worker_reviews_a_game_that_nobody_has_asked_about(server):
    done = server.tasks_done("review_game")
    game = play_until(friends_game(), "show")
    submit(game, Entry(Act.RESIGN, 0))
    eventually(Review.objects.filter(game=game, due_at=None, tries=1).exists)
    eventually(lambda: server.tasks_done("review_game") > done)


def test_only_a_worker_of_chores_may_be_slow_in_a_transaction(server, tmp_path):
    (tmp_path / "report_patience.py").write_text(REPORT_PATIENCE)
    worker = [sys.executable, "-m", "celery", "-A", "config.celery", "worker", "--pool=solo"]
    variables = server.programs["beat"].environment | {"PYTHONPATH": str(tmp_path)}
    for queues, patience in (("chores", "2min"), ("bots,chores", "5s")):
        command = [*worker, f"--queues={queues}", "--include=report_patience"]
        printed = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=90)
        assert f"patience: {patience}" in printed.stdout, printed.stderr
