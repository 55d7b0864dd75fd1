"""What a seated player asks of their game."""

from dataclasses import dataclass

from games.match.entries import Act, Entry
from games.match.errors import GameOver, Stale
from games.match.state import Decision
from games.services.log import append
from games.services.starting import start_rematch
from games.services.tables import locked


@dataclass(frozen=True, slots=True)
class Request:
    """An entry to append, and what it answers, if it only makes sense as an answer."""

    entry: Entry
    decision: Decision | None = None
    seed_round: int | None = None


def submit(game_id: str, request: Request) -> None:
    """Raises a `Refusal`, and then nothing has changed and nobody has been told."""
    with locked(game_id) as table:
        match = table.match
        if request.decision not in (None, match.decision):
            raise GameOver if match.result else Stale
        if request.seed_round not in (None, match.seed_round):
            raise Stale
        append(table, request.entry)
        if request.entry.act is Act.REMATCH and table.match.want_rematch >= match.people:
            start_rematch(table)
