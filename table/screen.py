"""One page's table: it looks up what that shows, for a `Drawing` to draw."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from games.gamelog.view import TableView
from games.lobby import rooms
from games.models import Game
from games.outcomes import Tally
from games.players.own_count import own_count
from games.players.rating import rating_changes
from games.players.tallies import tallies
from games.store.loading import tables_of
from games.store.table import Table
from table import talk
from table.drawing import templates
from table.from_rows import answers, said, scene_of
from table.scene.company import Said
from table.scene.drawing import Drawing, WholeParts
from table.scene.scene import FalseStart, Scene
from table.signals import drawing_an_ending


class Screen:
    """`history` is the mark of the past hands that the page has already, from an earlier table."""

    def __init__(self, seat: int | None, origin: str, history: str = "") -> None:
        self.version = self.revision = 0
        self.seat, self._origin, self._drawing = seat, origin, Drawing(templates(), history)
        self.may_change_seats = False
        self._view: TableView | None = None
        self._tallies: tuple[Tally, ...] = ()
        self._tallied: Hashable = None  # how the game stood then
        self._names: tuple[str, ...] = ()
        self._watchers = 0
        self._false_start: FalseStart | None = None
        self._remarks: tuple[Said, ...] = ()

    @property
    def has_drawn(self) -> bool:
        return self._view is not None

    def update(self, table: Table) -> dict[str, str]:
        """HTML by part: the table itself always, and the others if they have changed."""
        scene = self._scene(table)  # Its queries may fail, so nothing is noted before them.
        self.version, self.revision = scene.view.version, table.game.revision
        self._view = scene.view
        self.may_change_seats = not scene.is_full and scene.view.rules.seats > 2
        return self._drawing.update(scene, self._remarks)

    def _scene(self, table: Table) -> Scene:
        game = table.game
        is_just_a_move = game.version > self.version > 0 and game.revision == self.revision + 1
        names = tuple(map(str, table.seats))
        if not is_just_a_move or self._names != names:
            self._look_round_the_room(table)
            self._names = names
        scene = scene_of(
            table,
            self.seat,
            self._origin,
            own_count(table, self.seat),
            self._view,
            tallies=self._tallies,
            watchers=self._watchers,
            false_start=self._false_start,
        )
        if not scene.is_full and game.room:
            scene = replace(scene, room_code=game.room.code, fill_level=game.fill_level)
            scene = replace(scene, invited=answers(rooms.unanswered([game])))
        if table.state.result:
            scene = replace(scene, rating_changes=rating_changes(table))
        if scene.view.result and self.seat is not None:
            added: list[Any] = drawing_an_ending.send(Screen, table=table, scene=scene)
            scene = replace(scene, panels=tuple(panel for _, panel in added))
        standing = (scene.view.result, scene.is_void, scene.names)
        if not (self.has_drawn or table.state.result) and self._drawing.has_the_past_hands(scene):
            self._tallied = standing  # The page has its record, which stands until the game ends.
            self._drawing.take_the_record_as_drawn(scene)
        if scene.is_full and not scene.view.solo and self._tallied != standing:
            self._tallies = tuple(tallies(table, with_this_one=scene.view.result is not None))
            self._tallied = standing
            scene = replace(scene, tallies=self._tallies)
        return scene

    def _look_round_the_room(self, table: Table) -> None:
        self._watchers = table.game.watchers.count() if table.can_be_watched else 0
        if table.game.afresh_for is not None and not self._false_start:
            for old in tables_of(Game.objects.filter(sequel=table.game)):
                self._false_start = FalseStart(old.game.id, old.state.commitments[0].master)
        if table.format.company.own_words and self.seat is not None:
            me = table.seats[self.seat].player
            heard = talk.heard_at(table, self.seat)
            self._remarks = tuple(said(remark, table.game, me) for remark in heard)


class WatchersScreen(Screen):
    """Any number of pages share it, so each of its parts is whole."""

    def __init__(self) -> None:
        super().__init__(seat=None, origin="")
        self._drawing = WholeParts(templates())

    def _scene(self, table: Table) -> Scene:
        return replace(
            super()._scene(table),
            is_watched=True,
            next_game_id=table.game.sequel_id,
            room_code=None,
            invited=(),
        )
