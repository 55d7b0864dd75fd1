"""A program written against a release keeps working.

Each list in data/released/ has a release's public modules and, indented, their names. Parameters
follow in brackets: `?` marks a default, and `*` one that is only a keyword. No list ever changes.
"""

import inspect
import pickle
import re
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest
from django.db import transaction

from config.celery import app as celery
from games.engine.draws import sha256
from games.engine.rules import STANDARD
from games.models import Game, Review, Seat
from tests.audits import nearly_done
from tests.factories import PlayerFactory
from tests.server import environment
from tests.stored_games import (
    computer_game,
    expire,
    friends_game,
    open_seeds,
    play_until,
    state_of,
    submit,
)

ROOT = Path(__file__).parents[1]
RELEASED = [
    (module, names.strip("\n").splitlines())
    for path in sorted((ROOT / "tests/data/released").glob("*.names.txt"))
    for module, names in re.findall(r"^(\S+)\n((?: .*\n)*)", path.read_text(), re.MULTILINE)
]


@pytest.mark.parametrize(("module", "names"), RELEASED, ids=[module for module, _ in RELEASED])
def test_its_names_import_and_take_their_old_arguments(module, names):
    imported = import_module(module)
    for line in names:
        name, parameters, value = re.fullmatch(
            r" +([\w.]+)(?:\((.*)\))?(?: = (.*))?", line
        ).groups()
        owner = getattr(imported, name.partition(".")[0])
        if name.partition(".")[2] in getattr(owner, "model_fields", ()):
            continue  # Pydantic keeps a field off its class.
        found = attrgetter(name)(imported)
        if value is not None:
            assert found == value, name
        if parameters is not None:
            assert_it_takes(found, parameters.split())


def assert_it_takes(function, parameters):
    signature = inspect.signature(function)
    now = [name for name in signature.parameters if name != "self"]
    names = [each.strip("*?") for each in parameters]
    by_place = [each.strip("?") for each in parameters if each[0] != "*"]
    assert now[: len(by_place)] == by_place, function
    assert set(names) <= set(now), function
    required = [name for name, each in zip(names, parameters, strict=True) if each[-1] != "?"]
    signature.bind(**dict.fromkeys([*required, *({"self"} & set(signature.parameters))]))


def test_the_project_itself_uses_no_old_name():
    old = re.compile(r"games\.(match|services)\b|from games import .*\b(match|services)\b")
    apps = ("accounts_anon", "config", "games", "ratings", "verifier")
    sources = (path for app in apps for path in (ROOT / app).rglob("*.py"))
    users = {path.parent.name for path in sources if old.search(path.read_text())}
    assert users == {"old_names"}


def test_an_old_program_plays_a_log_with_no_django(tmp_path):
    program = """
import sys
from verifier.receipts.replaying import check_play
from games.engine.rules import STANDARD
from games.match import replay
from games.match.entries import Act, Entry
from games.match.state import Match
match = replay.replay(match=Match(STANDARD), entries=[Entry(Act.HOUSE, value="0" * 64)])
print(replay.extend(match=match, entry=Entry(Act.SIT, 0)).people, "django" in sys.modules)
"""
    command = [sys.executable, "-c", program]
    printed = subprocess.check_output(command, env=environment(tmp_path), text=True)
    assert printed == "frozenset({0}) False\n"


def test_old_names_are_pickled_and_unpickled():
    from games.match.replay import extend
    from games.match.state import Match

    assert pickle.loads(pickle.dumps(extend)) is extend
    assert pickle.loads(b"cgames.match.state\nMatch\n.") is Match


@pytest.mark.django_db
def test_an_old_program_runs_a_stored_game():
    from games.match.entries import Act, Entry
    from games.services import moves, presence, timers
    from games.services.changes import changing
    from games.services.log import append
    from games.services.starting import start
    from games.services.tables import Table, load

    with transaction.atomic():
        game = start(Game(rated=True), [Seat(player=PlayerFactory()) for _ in range(2)])
    with changing(game.id) as table:
        append(table, *(Entry(Act.COMMIT, seat, sha256("seed")) for seat in (0, 1)))
        append(table, *(Entry(Act.OPEN, seat, "seed") for seat in (0, 1)))
    presence.arrive(game.id, 0)
    table = moves.grant(game.id, 0, wish=moves.Wish.HERE)
    assert table.match.rules is STANDARD
    assert timers.covered_from(table, table.opponent_of(0))
    assert Table(game=table.game, seats=table.seats, match=table.match, changed=True).changed

    with changing(game.id) as again:
        assert not again.changed
        again.changed = True
    assert load(game.id).game.revision == table.game.revision + 1


@pytest.mark.django_db
def test_an_old_program_seats_the_computer_and_notes_a_missed_turn():
    from games.match.entries import Act, Entry
    from games.services import presence, starting, tables
    from games.services.changes import changing

    game = starting.start(Game(), [Seat(player=PlayerFactory())])
    with changing(game.id) as table:
        starting.sit(table, Seat(level="easy"))
    submit(open_seeds(game), Entry(Act.HINT, 0))
    assert game.assisted

    presence.arrive(game.id, 0)
    table = tables.table_of(Game.objects.only("id", "version", "rules").get())
    presence.miss_turn(table, table.seats[0])
    assert table.changed
    assert Seat.objects.get(index=0).missed_turns == 1


def deliver(task, *arguments):
    """As a worker does with a message that was queued before the upgrade."""
    celery.loader.import_default_modules()
    return celery.tasks[task].apply(arguments, throw=True)


@pytest.mark.django_db
def test_tasks_that_were_queued_by_their_old_names_still_run(monkeypatch):
    thinking, audit = computer_game(level="hard"), nearly_done()
    deliver("games.tasks.take_turn", thinking.id)
    assert state_of(thinking).to_move == (0,)

    expire(ended := play_until(friends_game(), "play"))
    deliver("games.tasks.review_game", ended.id)
    assert Review.objects.get().due_at is None

    deliver("verifier.tasks.audit_shard", audit.pk, 0)
    audit.refresh_from_db()
    assert audit.status == "passed"

    monkeypatch.setattr("verifier.tasks.start", (started := []).append)
    deliver("verifier.tasks.nightly_audit")
    assert len(started) == 1
    assert deliver("games.tasks.clean_up").successful()
