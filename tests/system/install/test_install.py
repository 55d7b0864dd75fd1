"""The project as a user installs it: in a new virtual environment, far from this checkout."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from games.bots.levels import EXPERT
from tests.support import PROJECT
from tests.support.load.crowd import Crowd
from tests.support.server import Server

pytestmark = pytest.mark.slow

UV = Path(sys.executable).with_name("uv")


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def a_wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, PROJECT)
    [wheel] = folder.glob("*.whl")
    return wheel


def a_git_address(_):
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_address])
def test_an_installed_site_plays_a_whole_game_with_expert(tmp_path, source):
    environment, data = tmp_path / "environment", tmp_path / "data"
    run(UV, "venv", "--python", sys.executable, environment)
    run(UV, "pip", "install", "--python", environment, source(tmp_path))
    data.mkdir()
    with Server(data, [environment / "bin" / "cribbage"]) as site, Crowd([site.url], 0) as crowd:
        crowd.add(["expert"])
        crowd.finish(patience=120)
        assert crowd.problems() == []
        assert site.errors == ""
        [game] = crowd.games
        assert any(move.get("by") == EXPERT.signature for move in game.receipt["hands"][0]["moves"])
        assert list((data / "static" / "js").glob("table.*.js"))
        with build_opener(ProxyHandler({})).open(f"{site.url}/offline/contents.json") as contents:
            copy = {
                Path(address).name: size for address, size in json.load(contents)["files"].items()
            }
        assert min(copy[name] for name in ("pyodide.asm.wasm", "tables.zip")) > 3e6
        assert copy["code.zip"] > 3e5
