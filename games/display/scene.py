"""All that a table's templates may draw on. It holds a seat's view, and never the `Match`."""

from dataclasses import dataclass

from games.bots.levels import LEVELS
from games.match.view import TableView, table_view
from games.services import records
from games.services.tables import Table


@dataclass(frozen=True, slots=True)
class Scene:
    view: TableView
    game_id: str
    origin: str
    names: tuple[str, ...]  # of the seats that are taken
    levels: tuple[str, ...]
    room_code: str | None = None
    rematch_id: str | None = None
    tallies: tuple[records.Tally, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat, the viewer's first."""
        order = self.view.rules.after(self.view.seat or 0)
        return (order[-1], *order[:-1])

    @property
    def opponent(self) -> str:
        return self.who(self.seats[-1])

    @property
    def is_full(self) -> bool:
        return len(self.names) == self.view.rules.seats

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else "Empty seat"

    def who(self, seat: int, *, me: str = "You") -> str:
        return me if seat == self.view.seat else self.name(seat)

    def whose(self, seat: int, *, mine: str = "Your") -> str:
        return mine if seat == self.view.seat else f"{self.name(seat)}’s"

    def does(self, seat: int, verb: str) -> str:
        """Such as "You deal" or "Merry Otter deals"."""
        return f"{self.who(seat)} {verb}{'' if seat == self.view.seat else 's'}"


def scene_of(table: Table, seat: int | None, origin: str = "") -> Scene:
    game, match = table.game, table.match
    room = game.room if not match.is_full else None
    return Scene(
        view=table_view(match, seat),
        game_id=game.id,
        origin=origin,
        names=tuple(each.player.name if each.player else "Computer" for each in table.seats),
        levels=tuple(LEVELS[each.level].label if each.level else "" for each in table.seats),
        room_code=room.code if room else None,
        rematch_id=game.rematch_id if seat is not None else None,
        tallies=tuple(records.tallies(table)) if match.result and match.is_full else (),
    )
