"""What `games.services` offered that is no longer just another name for something."""

from pkgutil import resolve_name
from typing import Any

# By name, as this package lies beneath all that it serves.
_Table = resolve_name("games.table.state.Table")
_init = _Table.__init__


def start(game: Any, seats: list[Any]) -> Any:
    """It took a game with no computer in it for one between people, with or without a room."""
    if not (game.format or game.public or game.solo or any(seat.level for seat in seats)):
        game.format = "friends"
    return resolve_name("games.lobby.starting.start")(game, seats)


def resumes_at(table: Any) -> None:
    """Never: only a person's press ends a pause."""


def ask_a_worker(task: Any, game_id: str) -> None:
    try:
        task.apply_async((game_id,), retry=False)
    except Exception as error:
        logger = resolve_name("games.runtime.slow_work.logger")
        logger.warning("No worker could be asked about game %s: %r", game_id, error)


def _init_table(
    self: Any, game: Any, seats: Any, match: Any = None, changed: bool = False, *, state: Any = None
) -> None:
    _init(self, game, seats, match or state)
    self.changed = changed


_Table.__init__ = _init_table
_Table.match = property(lambda self: self.state, lambda self, new: setattr(self, "state", new))
_Table.changed = property(lambda self: self.has_changed, lambda self, yes: yes and self.redraw())
