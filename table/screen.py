"""One page's table: it looks up what that shows, and sends only what the page hasn't had."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any

from games.engine.draws import sha256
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
from table.drawing import render
from table.from_rows import answers, said, scene_of
from table.scene import fairness
from table.scene.company import Said, company
from table.scene.ending import tally
from table.scene.history import Story, story
from table.scene.parts import table_context
from table.scene.scene import FalseStart, Scene
from table.signals import drawing_an_ending

Parts = Iterator[tuple[str, str]]


class Screen:
    """`history` is the mark of the past hands that the page has already, from an earlier table."""

    def __init__(self, seat: int | None, origin: str, history: str = "") -> None:
        self.version = self.revision = 0
        self.seat, self._origin, self._history = seat, origin, history
        self.may_change_seats = False
        self._hashes: dict[str, int] = {}
        self._view: TableView | None = None
        self._story: Story | None = None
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
        context = table_context(scene)
        self.version, self.revision = scene.view.version, table.game.revision
        self._view = scene.view
        self.may_change_seats = not scene.is_full and scene.view.rules.seats > 2
        # Past hands first, while the story is still that of the hand which has just ended.
        parts = dict([*self._past_hands(scene), *self._this_hand(scene), *self._panels(scene)])
        return {"table": render("table", scene, history=self._history, **context), **parts}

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
        if not (self.has_drawn or table.state.result) and self._has_had(scene):
            self._tallied = standing  # The page has its record, which stands until the game ends.
            self._has_changed("record", (scene.names, ()))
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

    def _this_hand(self, scene: Scene) -> Parts:
        had, hand = self._story, scene.view.hand
        self._story = told = story(scene, hand, had) if hand else None
        is_new_hand = self._has_changed("hand", told and told.number)
        is_new_title = self._has_changed("title", told and told.title)
        old, lines = had.lines if had else (), told.lines if told else ()
        if is_new_hand or lines[: len(old)] != old:  # as after a new name or an Undo
            yield "this_hand", render("this_hand", scene, story=told)
            return
        if is_new_title:
            yield "hand_title", render("hand_title", scene, story=told)
        if len(lines) > len(old):
            yield "new_lines", render("lines", scene, lines=lines[len(old) :])

    def _past_hands(self, scene: Scene) -> Parts:
        past = scene.view.hands[:-1]
        had, self._history = self._history, _mark(scene, len(past))
        if had == self._history:
            return
        if past and had == _mark(scene, len(past) - 1):
            yield "past_hand", render("past_hand", scene, story=story(scene, past[-1], self._story))
        else:
            stories = [story(scene, hand) for hand in reversed(past)]
            yield "past_hands", render("past_hands", scene, stories=stories)

    def _panels(self, scene: Scene) -> Parts:
        if self._has_changed("record", (scene.names, scene.tallies)):
            yield "record", render("record", scene, tally=tally(scene))
        if self._has_changed("fairness", fairness.sources(scene)):
            yield "fairness", render("fairness", scene, panel=fairness.panel(scene))
        if self.seat is None:
            return
        if scene.format.company.own_words and self._has_changed("talk", self._remarks):
            yield "talk", render("talk", scene, remarks=self._remarks)
        if scene.format.company.watchers and self._has_changed("company", them := company(scene)):
            yield "company", render("company", scene, company=them)

    def _has_had(self, scene: Scene) -> bool:
        return self._history == _mark(scene, len(scene.view.hands[:-1]))

    def _has_changed(self, name: str, showing: Hashable) -> bool:
        before, self._hashes[name] = self._hashes.get(name), hash(showing)
        return before != self._hashes[name]


class WatchersScreen(Screen):
    """Any number of pages share it, so each of its parts is whole."""

    def __init__(self) -> None:
        super().__init__(seat=None, origin="")

    def _scene(self, table: Table) -> Scene:
        return replace(
            super()._scene(table),
            is_watched=True,
            next_game_id=table.game.sequel_id,
            room_code=None,
            invited=(),
        )

    def _this_hand(self, scene: Scene) -> Parts:
        told = scene.view.hand and story(scene, scene.view.hand)
        yield "this_hand", render("this_hand", scene, story=told)

    def _past_hands(self, scene: Scene) -> Parts:
        past = scene.view.hands[:-1]
        if self._has_changed("past_hands", _mark(scene, len(past))):
            stories = [story(scene, hand) for hand in reversed(past)]
            yield "past_hands", render("past_hands", scene, stories=stories)


def _mark(scene: Scene, hands: int) -> str:
    """The same in every process, as `hash` is not. Nothing in it is secret."""
    return sha256(repr((hands, scene.view.seat, scene.names)))[:12]
