"""What docs/programming/library.md calls public is what the code declares, and needs no Django."""

import re
import subprocess
import sys
from importlib import import_module

import pytest

from config.celery import app as celery
from games.models import Review
from tests.support import PROJECT
from tests.support.audits import nearly_done
from tests.support.server import environment
from tests.support.stored_games import computer_game, expire, friends_game, play_until, state_of

PAGE = (PROJECT / "docs" / "programming" / "library.md").read_text(encoding="utf-8")
PUBLIC = {
    module: re.findall(r"\w+", names)
    for module, names in re.findall(r"^\| `([\w.]+)` \| (.+) \|$", PAGE, re.MULTILINE)
}
PACKAGES = [f"games.{name}" for name in ("engine", "gamelog", "calls", "bots", "review")]


@pytest.mark.parametrize("name", PUBLIC)
def test_a_module_declares_the_names_that_the_reference_lists(name):
    module = import_module(name)
    assert sorted(module.__all__) == sorted(PUBLIC[name])
    assert [each for each in module.__all__ if not hasattr(module, each)] == []


@pytest.mark.parametrize("package", [*PACKAGES, "verifier.receipts"])
def test_a_package_declares_the_modules_that_the_reference_lists(package):
    listed = [name.rpartition(".")[2] for name in PUBLIC if name.startswith(f"{package}.")]
    assert import_module(package).__all__ == listed


def test_the_examples_use_only_public_names():
    imports = re.findall(r"^>>> from (\S+) import (.+)", PAGE, re.MULTILINE)
    assert len(imports) > 10
    assert [each for each in imports if set(each[1].split(", ")) - set(PUBLIC[each[0]])] == []


def test_none_of_it_needs_django(tmp_path):
    program = f"import sys, {', '.join(PUBLIC)}; print('django' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment(tmp_path))
    assert printed.strip() == b"False"


def deliver(task, *arguments):
    """As a worker does with a message that was queued before the upgrade."""
    celery.loader.import_default_modules()
    return celery.tasks[task].apply(arguments, throw=True)


@pytest.mark.django_db
def test_each_task_runs_by_its_public_name(monkeypatch):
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
