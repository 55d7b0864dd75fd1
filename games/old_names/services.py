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


def sit(table: Any, seat: Any) -> None:
    """It took any game with the computer in it for one against the computer."""
    if seat.level:
        table.game.format = "computer"
    resolve_name("games.lobby.starting.sit")(table, seat)


def touch(table: Any, seat: Any) -> None:
    resolve_name("games.play.presence.touch")(table, seat)
    seat.save()


def miss_turn(table: Any, seat: Any) -> None:
    resolve_name("games.play.presence.miss_turn")(table, seat)
    seat.save()


def resumes_at(table: Any) -> None:
    """Never: only a person's press ends a pause."""


def decision_costs(player: Any) -> list[tuple[float, float | None]]:
    costs = resolve_name("games.players.progress.costs")(player)
    return [(each.discard, each.pegging) for each in costs]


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
_Table.changed = property(
    lambda self: self.has_changed, lambda self, to: setattr(self, "_is_news", to)
)
