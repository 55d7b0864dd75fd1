"""Many games' receipts in one zip file."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from games.engine.rules import RULES
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.receipt import receipt
from games.gamelog.state import GameState


@dataclass(frozen=True, slots=True)
class Logged:
    file_name: str
    form: str
    entries: list[tuple[str, int | None, str, str]]  # as stored, which is quick to send a process
    players: list[str]
    address: str


def zipped_receipts(games: Iterable[Logged]) -> bytes:
    with BytesIO() as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as bundle:
            for game in games:
                entries = (Entry(Act(row[0]), *row[1:]) for row in game.entries)
                state = rebuild(GameState(RULES[game.form]), entries)
                document = receipt(state, game.players, game.address)
                bundle.writestr(game.file_name, json.dumps(document, indent=1))
        return file.getvalue()
