"""What a move changed in a game's row. It is broadcast, so that no socket need read the rows back.

Without it a move takes NEWS more CPU. It holds no cards: a socket reads those from the log.
"""

from typing import Any

from games.models import Game
from games.store.states import state_of
from games.store.table import Table

News = dict[str, str | None]


def of(table: Table) -> News:
    """Just before it is saved. Empty unless it has moved on, and no other row has changed."""
    columns = table.changes_to_the_game_alone() if table.appended else {}
    return {name: None if value is None else str(value) for name, value in columns.items()}


def applied_to(seen: Table, news: News) -> Table:
    """The table as it would be loaded at the revision after the one `seen`."""
    field: Any = Game._meta.get_field
    table = seen.copy(**{name: field(name).to_python(text) for name, text in news.items()})
    table.state = state_of(table.game, seen.state)
    return table
