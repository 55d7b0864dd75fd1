"""The parts of the game's page that change, each rendered only when it has."""

from collections.abc import Callable, Hashable

from django.template.loader import render_to_string

from games.bots import exact
from games.display import board, fairness
from games.display.banner import banner
from games.display.counts import counts
from games.display.daily import debrief
from games.display.ending import ending, tally
from games.display.felt import felt
from games.display.history import story
from games.display.invitation import invitation
from games.display.prompt import prompt
from games.display.scene import Scene, scene_of
from games.display.sides import sides
from games.engine.cards import codes
from games.services.records import Tally, tallies
from games.services.tables import Table

Context = dict[str, object]


class Screen:
    """What one page has been sent so far."""

    def __init__(self, seat: int | None, origin: str) -> None:
        self.version = self.revision = 0
        self._seat, self._origin = seat, origin
        self._showing: dict[str, Hashable] = {}
        self._tallies: tuple[Tally, ...] = ()

    def update(self, table: Table) -> dict[str, str]:
        """HTML by part: the table itself always, and the others if they have changed."""
        if (
            table.match.is_full
            and not table.match.solo
            and (table.match.result or not self._tallies)
        ):
            self._tallies = tuple(tallies(table))
        scene = scene_of(table, self._seat, self._origin, self._tallies)
        view = scene.view
        self.version, self.revision = view.version, table.game.revision
        parts = {"table": _render("table", scene, lambda _: _table(scene) | _solo(scene, table))}
        for name, context, showing in (
            ("this_hand", _this_hand, (view.version, scene.names, scene.to_count)),
            ("past_hands", _past_hands, (len(view.hands), scene.names, scene.tallies)),
            ("fairness", _fairness, fairness.panel(scene)),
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
        "banner": banner(scene),
        "prompt": prompt(scene),
        "terms": fairness.terms(scene),
    }
    if view.result:
        context |= {"ending": ending(scene, view.result), "tally": tally(scene)}
    elif scene.room_code:
        context["invitation"] = invitation(scene.room_code, scene.origin)
    if scene.hand:
        context |= felt(scene, scene.hand) | {"counts": counts(scene, scene.hand.seen)}
    if context.get("counts") and not (scene.unread_count or scene.to_count or scene.totals_said):
        context["stages"] = board.stages_of_the_show(view)
    return context


def _solo(scene: Scene, table: Table) -> Context:
    view = scene.view
    if not (view.solo and view.result and view.hand and view.seat is not None):
        return {}
    attempt = table.game.attempt
    seen = view.hand.seen
    if not attempt.discard:  # An operator ended it.
        return {}
    if attempt.daily_id:
        return {"debrief": debrief(attempt, attempt.daily_id, seen, scene.origin)}
    place = exact.place_of(seen.discarded, seen.dealt, dealer=seen.dealer == seen.seat)
    return {"place": place, "six": "".join(codes(sorted(seen.dealt)))}


def _this_hand(scene: Scene) -> Context:
    return {"story": scene.view.hand and story(scene, scene.view.hand)}


def _past_hands(scene: Scene) -> Context:
    stories = [story(scene, hand) for hand in reversed(scene.view.hands[:-1])]
    return {"stories": stories, "tally": tally(scene)}


def _fairness(scene: Scene) -> Context:
    return {"panel": fairness.panel(scene)}
