"""Draws each seat's table at every move of a seeded game, and prints them as JSON."""

import json
import random
import sys

from games.engine.draws import sha256
from games.formats import FRIENDS
from games.gamelog.acts import rebuild
from games.gamelog.view import table_view
from table.scene import parts
from table.scene.scene import Scene, Sitter
from table.scene.templating import environment
from tests.support.hands import NEW_GAME, opening, random_entry


def states():
    chance, state = random.Random(1), rebuild(NEW_GAME, opening(sha256("master"), ["one", "two"]))
    while not state.result:
        yield state
        state = rebuild(state, [random_entry(state, chance)])
    yield state


def main():
    templates = environment(url=lambda *route: f"#{'/'.join(route)}", static="files/{}".format)
    tables = []
    for state in states():
        for seat in (0, 1):
            scene = Scene(table_view(state, seat), "g1", (Sitter("Ann"), Sitter("<Bo>")), FRIENDS)
            context = parts.table_context(scene)
            tables.append(parts.render(templates, "table", scene, history="", **context))
    json.dump({"tables": tables, "modules": list(sys.modules)}, sys.stdout)


if __name__ == "__main__":
    main()
