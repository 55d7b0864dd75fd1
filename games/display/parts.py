"""The parts of the game's page that change, each rendered only when it has."""

from collections.abc import Callable, Hashable

from django.template.loader import render_to_string

from games.display import board, fairness
from games.display.counts import counts
from games.display.ending import ending
from games.display.felt import felt
from games.display.history import story
from games.display.invitation import invitation
from games.display.prompt import prompt
from games.display.scene import Scene, scene_of
from games.display.sides import sides
from games.services.tables import Table

Context = dict[str, object]


class Screen:
    """What one page has been sent so far."""

    def __init__(self, seat: int | None, origin: str) -> None:
        self.version = 0
        self._seat, self._origin = seat, origin
        self._showing: dict[str, Hashable] = {}

    def update(self, table: Table) -> dict[str, str]:
        """HTML by part: the table itself always, and the others if they have changed."""
        return self.draw(scene_of(table, self._seat, self._origin))

    def draw(self, scene: Scene) -> dict[str, str]:
        view = scene.view
        self.version = view.version
        parts = {"table": _render("table", scene, _table)}
        for name, context, showing in (
            ("this_hand", _this_hand, (view.version, scene.names)),
            ("past_hands", _past_hands, (len(view.hands), scene.names)),
            ("fairness", _fairness, fairness.seeds(scene)),
        ):
            if self._showing.get(name) != showing:
                self._showing[name] = showing
                parts[name] = _render(name, scene, context)
        return parts


def _render(name: str, scene: Scene, context: Callable[[Scene], Context]) -> str:
    common = {"scene": scene, "view": scene.view}
    return render_to_string(f"table/{name}.html", common | context(scene))


def _table(scene: Scene) -> Context:
    view = scene.view
    context: Context = {
        "sides": sides(scene),
        "pegs": board.pegs(view),
        "prompt": prompt(scene),
        "terms": fairness.terms(scene),
    }
    if view.result:
        context["ending"] = ending(scene, view.result)
    elif scene.room_code:
        context["invitation"] = invitation(scene.room_code, scene.origin)
    if view.hand:
        context |= felt(scene, view.hand) | {"counts": counts(scene, view.hand.seen)}
    return context


def _this_hand(scene: Scene) -> Context:
    return {"story": scene.view.hand and story(scene, scene.view.hand)}


def _past_hands(scene: Scene) -> Context:
    return {"stories": [story(scene, hand) for hand in reversed(scene.view.hands[:-1])]}


def _fairness(scene: Scene) -> Context:
    return {"seeds": fairness.seeds(scene)}
