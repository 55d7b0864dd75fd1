"""A data folder in a bad way: the server mends it, or says in a line what is wrong."""

import json
import os
import re
import resource
import subprocess
import tomllib
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest

from hosting import collecting
from tests.support import PROJECT
from tests.support.server import CRIBBAGE, QuickServer, Server, environment
from tests.system.stack.clients import eventually

pytestmark = pytest.mark.slow

DATABASE = "fifteen-two.sqlite3"


def run(folder, *arguments, largest_file=resource.RLIM_INFINITY):
    return subprocess.run(
        [CRIBBAGE, *arguments],
        env=environment(folder),
        capture_output=True,
        text=True,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file,) * 2),
    )


def refusal(folder, **limits):
    done = run(folder, "serve", "--port", "0", **limits)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    return line


def health(server):
    try:
        return json.load(urlopen(f"{server.url}/healthz"))
    except HTTPError as error:
        return json.load(error)


@pytest.mark.parametrize("asked", ["--version", "version"])
def test_the_version_is_this_products(tmp_path, asked):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert run(tmp_path, asked).stdout == f"Fifteen Two {project['version']}\n"


def test_static_files_that_were_cut_and_a_garbled_key_are_made_anew(tmp_path):
    with Server(tmp_path):
        whole = {p: p.read_bytes() for p in (tmp_path / "static").rglob("*") if p.is_file()}
    for path, content in whole.items():
        path.write_bytes(content[: len(content) // 2])
    (tmp_path / "secret-key").write_bytes(b"\xff\xfe\x00k")
    assert run(tmp_path, "check").stderr.endswith("made anew; staff must sign in\n")
    assert (tmp_path / "secret-key.garbled").read_bytes() == b"\xff\xfe\x00k"
    assert re.fullmatch(r"[\w-]{50,}", (tmp_path / "secret-key").read_text())

    with Server(tmp_path) as server:
        assert b"Play the computer" in urlopen(server.url).read()
    manifest = tmp_path / "static" / "staticfiles.json"  # which also notes when files were written
    assert json.loads(manifest.read_bytes())["paths"] == json.loads(whole.pop(manifest))["paths"]
    assert [path for path, content in whole.items() if path.read_bytes() != content] == []


def test_static_files_are_collected_again_only_once_something_has_changed(tmp_path, settings):
    (source := tmp_path / "sources" / "site.css").parent.mkdir()
    source.write_text("a {}")
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    settings.STATICFILES_DIRS = [source.parent]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    collecting.collect_static_files()
    source.write_text("b {}")
    collecting.collect_static_files()
    collected = tmp_path / "static" / "site.css"
    assert collected.read_text() == "b {}"
    os.utime(collected, (0, 0))
    collecting.collect_static_files()
    assert collected.stat().st_mtime == 0

    settings.STATIC_ROOT = settings.STATIC_ROOT.rename(tmp_path / "moved")
    collecting.collect_static_files()
    assert (tmp_path / "moved" / "site.css").stat().st_mtime == 0


@pytest.mark.parametrize(
    ("largest_file", "said"), [(10, "can't keep a secret key"), (1000, "can't write to")]
)
def test_a_failing_write_is_named_and_leaves_nothing_half_made(tmp_path, largest_file, said):
    line = refusal(tmp_path, largest_file=largest_file)
    assert said in line
    assert line.endswith("File too large")
    assert [path.name for path in tmp_path.glob("secret-key") if path.stat().st_size < 50] == []
    assert not (tmp_path / DATABASE).exists()


@pytest.mark.parametrize(
    ("content", "said"), [(b"", "is empty (0 bytes)"), (b"garbled" * 99, "not a database")]
)
def test_a_ruined_database_is_named_and_left_as_it_is(tmp_path, content, said):
    (tmp_path / DATABASE).write_bytes(content)
    assert said in refusal(tmp_path)
    assert (tmp_path / DATABASE).read_bytes() == content


def test_a_second_embedded_server_is_refused_and_the_first_goes_on(tmp_path):
    with QuickServer(tmp_path) as first:
        assert "another server is already running" in refusal(tmp_path)
        assert b"Play the computer" in urlopen(first.url).read()


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="It limits a running process.")
def test_healthz_is_down_for_as_long_as_writes_fail(tmp_path):
    with QuickServer(tmp_path) as server:
        assert health(server)["database"] == "ok"
        process = psutil.Process(server.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
        assert health(server)["database"] == "down"
        process.rlimit(psutil.RLIMIT_FSIZE, before)
        eventually(lambda: "down" not in health(server).values())
