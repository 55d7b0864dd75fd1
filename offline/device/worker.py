"""What static/js/offline/worker.js calls. Each takes and gives JSON."""

import json
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from games.engine.errors import Refusal
from games.gamelog.view import TableView
from games.pace import pause_before_moving
from offline.device.game import Game, Stored
from offline.device.log import Beginning
from offline.device.scenes import scene_of
from table.scene.drawing import Drawing
from table.scene.templating import environment

ROOT = Path(__file__).parents[2]
ADDRESSES = "addresses.json"  # in ROOT, as `offline.parcels` writes it
ARGUMENT = "{}"  # in a route


def templates_in(
    root: Path, addresses: dict[str, dict[str, str]], **options: Any
) -> jinja2.Environment:
    def url(name: str, argument: str = "") -> str:
        return addresses["routes"][name].replace(ARGUMENT, argument)

    loader = jinja2.FileSystemLoader([root / "table/jinja2", root / "study/jinja2"])
    return environment(url, addresses["static"].__getitem__, loader=loader, **options)


@cache
def templates() -> jinja2.Environment:
    compiled = jinja2.FileSystemBytecodeCache(str(ROOT))
    return templates_in(ROOT, json.loads((ROOT / ADDRESSES).read_text()), bytecode_cache=compiled)


class Table:
    """It is handed the game as it is stored each time, since another tab may have moved."""

    def __init__(self, kept: str, drawn_with: jinja2.Environment | None = None) -> None:
        record = json.loads(kept)
        self._game = Game(Beginning(*(record[n] for n in ("rules", "level", "muggins", "master"))))
        self._game.rehearse()
        self._drawing = Drawing(drawn_with or templates())
        self._view: TableView | None = None

    def move(self, kept: str, settings: str, message: str) -> str:
        """With a null `message` it is the computer's. Gives what to store, or why not."""
        game = self._as_stored(json.loads(kept), json.loads(settings))
        try:
            if (sent := json.loads(message)) is None:
                game.let_the_computer_move()
            else:
                game.hear(sent)
        except Refusal as refusal:
            return json.dumps({"refused": {"code": refusal.code, "reason": refusal.reason}})
        seen = game.as_seen
        standing = {"scores": seen.scores, "hand": len(seen.hands), "isOver": bool(seen.result)}
        return json.dumps({"changes": asdict(game.stored) | standing})

    def parts(self, kept: str, settings: str) -> str:
        """The parts that have changed, and how soon the computer is to move, if it is."""
        record, chosen = json.loads(kept), json.loads(settings)
        game = self._as_stored(record, chosen)
        scene = scene_of(game, record["id"], chosen["name"], record.get("sequel"), self._view)
        self._view, pause = scene.view, None
        if game.computer_to_move is not None:
            pause = pause_before_moving(game.state, chosen["pace"]).total_seconds()
        parts = self._drawing.update(scene)
        return json.dumps({"version": scene.view.version, "parts": parts, "pause": pause})

    def _as_stored(self, record: dict[str, Any], settings: dict[str, Any]) -> Game:
        game = self._game
        log, counts = ([tuple(each) for each in record[name]] for name in ("log", "counts"))
        game.catch_up(Stored(log, counts, record["counting"]))
        game.counts_for_themselves = bool(settings.get("self_count"))
        game.wants_board_position = bool(settings.get("board_position"))
        return game
