"""What a move changed, sent with its broadcast so that no socket need read it back.

It is a copy of what was committed, and holds no card that any seat may not see. Without it a move
takes a fifth more CPU.
"""

from typing import Any, TypedDict

from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, stored_entry
from games.models import Game
from games.store.states import keep
from games.store.table import Table

_SEEN_BY_ALL = (Act.PLAY, Act.GO, Act.CLAIM, Act.ACCEPT, Act.MUGGINS, Act.READY)
_OF_ANY_MOVE = {"version", "revision", "phase", "moved_at", "revised_at", "decision_at", "due_at"}


class News(TypedDict):
    entries: list[tuple[str, int | None, str, str]]
    columns: dict[str, str | None]  # of the game's row


def of(table: Table) -> News | None:
    """Just before it is saved. None unless all that is new is moves that everyone has seen."""
    entries, columns = table.appended, table.changes_to_the_game_alone()
    are_open = entries and all(entry.act in _SEEN_BY_ALL for entry in entries)
    if not (are_open and columns and _OF_ANY_MOVE.issuperset(columns)):
        return None
    return News(
        entries=[(entry.act, entry.seat, entry.value, entry.by) for entry in entries],
        columns={name: None if value is None else str(value) for name, value in columns.items()},
    )


def applied_to(seen: Table, news: News) -> Table:
    """The table as it would be loaded at the revision after the one `seen`. It takes no query."""
    field: Any = Game._meta.get_field
    columns = {name: field(name).to_python(text) for name, text in news["columns"].items()}
    table = seen.copy(**columns)
    table.state = rebuild(seen.state, [stored_entry(*entry) for entry in news["entries"]])
    keep(table.game.id, table.state)
    return table
