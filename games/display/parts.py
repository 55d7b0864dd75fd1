"""The parts of the game's page that change, each rendered only when it has."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from django.template.loader import render_to_string

from games.bots import exact
from games.display import board, fairness
from games.display.banner import banner
from games.display.bar import bar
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
from games.match.state import Result
from games.services.records import Tally, tallies
from games.services.results import rating_changes
from games.services.tables import Table

Context = dict[str, object]


class Screen:
    """What one page has been sent so far."""

    def __init__(self, seat: int | None, origin: str) -> None:
        self.version = self.revision = 0
        self._seat, self._origin = seat, origin
        self._showing: dict[str, Hashable] = {}
        self._tallies: tuple[Tally, ...] = ()
        self._tallied: tuple[Result | None, ...] = ()  # the result that they were counted at

    def update(self, table: Table) -> dict[str, str]:
        """HTML by part: the table itself always, and the others if they have changed."""
        match = table.match
        if match.is_full and not match.solo and self._tallied != (match.result,):
            self._tallies, self._tallied = tuple(tallies(table)), (match.result,)
        scene = replace(
            scene_of(table, self._seat, self._origin),
            tallies=self._tallies,
            rating_changes=rating_changes(table),
        )
        view = scene.view
        self.version, self.revision = view.version, table.game.revision
        parts = {"table": _render("table", scene, lambda _: _table(scene) | _solo(scene, table))}
        past = (len(view.hands), scene.names, scene.tallies)
        if past[0] > 1 and self._showing.get("past_hands") == (past[0] - 1, *past[1:]):
            # The page adds this to the list that it has, which by the end is a long one.
            parts["past_hand"] = _render("past_hand", scene, _past_hand)
            self._showing["past_hands"] = past
        for name, context, showing in (
            ("this_hand", _this_hand, (view.version, scene.names, scene.to_count)),
            ("past_hands", _past_hands, past),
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
        "bar": bar(scene),
        "sides": (both := sides(scene)),
        "standing": " and ".join(f"{side.score} for {side.name}" for side in both),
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


def _past_hand(scene: Scene) -> Context:
    return {"story": story(scene, scene.view.hands[-2])}


def _past_hands(scene: Scene) -> Context:
    stories = [story(scene, hand) for hand in reversed(scene.view.hands[:-1])]
    return {"stories": stories, "tally": tally(scene)}


def _fairness(scene: Scene) -> Context:
    return {"panel": fairness.panel(scene)}
