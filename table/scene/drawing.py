"""What one page has been sent of a table, so that it is next sent only what has changed."""

from collections.abc import Hashable, Iterator

from jinja2 import Environment

from games.engine.draws import sha256
from table.scene import fairness, parts
from table.scene.company import Said, company
from table.scene.ending import tally
from table.scene.history import Story, story
from table.scene.scene import Scene

Parts = Iterator[tuple[str, str]]


class Drawing:
    """`history` is the mark of the past hands that the page has already, from an earlier table."""

    def __init__(self, templates: Environment, history: str = "") -> None:
        self._templates, self._history = templates, history
        self._hashes: dict[str, int] = {}
        self._story: Story | None = None

    def update(self, scene: Scene, remarks: tuple[Said, ...] = ()) -> dict[str, str]:
        """HTML by part: the table itself always, and the others if they have changed."""
        context = parts.table_context(scene)
        # Past hands first, while the story is still that of the hand which has just ended.
        changed = [*self._past_hands(scene), *self._this_hand(scene), *self._panels(scene, remarks)]
        return {"table": self._draw("table", scene, history=self._history, **context)} | dict(
            changed
        )

    def has_the_past_hands(self, scene: Scene) -> bool:
        return self._history == _mark(scene, len(scene.view.hands[:-1]))

    def take_the_record_as_drawn(self, scene: Scene) -> None:
        self._has_changed("record", (scene.names, scene.tallies))

    def _draw(self, name: str, scene: Scene, **context: object) -> str:
        return parts.render(self._templates, name, scene, **context)

    def _this_hand(self, scene: Scene) -> Parts:
        had, hand = self._story, scene.view.hand
        self._story = told = story(scene, hand, had) if hand else None
        is_new_hand = self._has_changed("hand", told and told.number)
        is_new_title = self._has_changed("title", told and told.title)
        old, lines = had.lines if had else (), told.lines if told else ()
        if is_new_hand or lines[: len(old)] != old:  # as after a new name or an Undo
            yield "this_hand", self._draw("this_hand", scene, story=told)
            return
        if is_new_title:
            yield "hand_title", self._draw("hand_title", scene, story=told)
        if len(lines) > len(old):
            yield "new_lines", self._draw("lines", scene, lines=lines[len(old) :])

    def _past_hands(self, scene: Scene) -> Parts:
        past = scene.view.hands[:-1]
        had, self._history = self._history, _mark(scene, len(past))
        if had == self._history:
            return
        if past and had == _mark(scene, len(past) - 1):
            yield (
                "past_hand",
                self._draw("past_hand", scene, story=story(scene, past[-1], self._story)),
            )
        else:
            stories = [story(scene, hand) for hand in reversed(past)]
            yield "past_hands", self._draw("past_hands", scene, stories=stories)

    def _panels(self, scene: Scene, remarks: tuple[Said, ...]) -> Parts:
        if self._has_changed("record", (scene.names, scene.tallies)):
            yield "record", self._draw("record", scene, tally=tally(scene))
        if self._has_changed("fairness", fairness.sources(scene)):
            yield "fairness", self._draw("fairness", scene, panel=fairness.panel(scene))
        if scene.view.seat is None:
            return
        if scene.format.company.own_words and self._has_changed("talk", remarks):
            yield "talk", self._draw("talk", scene, remarks=remarks)
        if scene.format.company.watchers and self._has_changed("company", them := company(scene)):
            yield "company", self._draw("company", scene, company=them)

    def _has_changed(self, name: str, showing: Hashable) -> bool:
        before, self._hashes[name] = self._hashes.get(name), hash(showing)
        return before != self._hashes[name]


class WholeParts(Drawing):
    """For a drawing that any number of pages share."""

    def _this_hand(self, scene: Scene) -> Parts:
        told = scene.view.hand and story(scene, scene.view.hand)
        yield "this_hand", self._draw("this_hand", scene, story=told)

    def _past_hands(self, scene: Scene) -> Parts:
        past = scene.view.hands[:-1]
        if self._has_changed("past_hands", _mark(scene, len(past))):
            stories = [story(scene, hand) for hand in reversed(past)]
            yield "past_hands", self._draw("past_hands", scene, stories=stories)


def _mark(scene: Scene, hands: int) -> str:
    """The same in every process, as `hash` is not. Nothing in it is secret."""
    return sha256(repr((hands, scene.view.seat, scene.names)))[:12]
