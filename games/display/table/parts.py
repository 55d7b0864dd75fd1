"""The parts of a game's page, as HTML."""

from django.utils.safestring import SafeString

from games.bots import exact
from games.display.addresses import counter_address
from games.display.loading import template_named
from games.display.table import board, fairness
from games.display.table.banner import banner
from games.display.table.bar import bar
from games.display.table.board_position import prospects
from games.display.table.company import on_leaving
from games.display.table.counts import counts
from games.display.table.debrief import debrief
from games.display.table.ending import ending, tally
from games.display.table.felt import felt
from games.display.table.history import since_their_last_move
from games.display.table.invitation import invitation
from games.display.table.muggins import unsettled
from games.display.table.prompt import prompt
from games.display.table.room import room
from games.display.table.scene import Scene
from games.display.table.sides import heading, sides
from games.display.table.summary import summary

Context = dict[str, object]


def render(name: str, scene: Scene, **context: object) -> str:
    context |= {"scene": scene, "view": scene.view}
    return SafeString(template_named(f"table/{name}.jinja").render(context))


def compile_the_templates() -> None:
    """Those that any table needs."""
    for name in ("table", "bar", "this_hand", "lines", "past_hand", "fairness", "company"):
        template_named(f"table/{name}.jinja")


def table_context(scene: Scene) -> Context:
    view = scene.view
    context: Context = {
        "bar": bar(scene),
        "sides": (every := sides(scene)),
        "standing": " and ".join(f"{side.score} for {side.name}" for side in every),
        "heading": heading(scene),
        "pegs": board.pegs(view),
        "prospects": prospects(scene),
        "banner": banner(scene),
        "prompt": prompt(scene),
        "guide": scene.format.guide and scene.format.guide(view),
        "terms": fairness.terms(scene),
    }
    if view.result:
        context |= {"ending": ending(scene, view.result), "tally": tally(scene)}
        context["summary"] = None if view.solo else summary(scene)
    elif scene.room_code:
        context["invitation"] = invitation(scene.room_code, scene.origin)
        context["room"] = room(scene) if scene.has_many_seats else None
    if not view.hands and view.seat is not None:
        context["on_leaving"] = on_leaving(scene.format, view.rules.seats)
    elif view.hands and scene.has_just_come:
        context["since"] = since_their_last_move(scene, view.hands[-1])
    shown = counts(scene, scene.hand.seen, scene.hand.by_bot) if scene.hand else []
    if scene.hand:
        context |= felt(scene, scene.hand) | {"counts": shown}
    if view.result and scene.totals_said:
        last = [each.feedback for each in shown if each.feedback][-1]
        context["last_answer"] = last[: last.index(".") + 1]
    if view.rules.muggins:
        context["unsettled"] = unsettled(scene)
    if len(shown) > view.rules.seats and not scene.unread_count:
        context["is_settled"] = True
        if not (scene.totals_said or view.rules.muggins):
            context["stages"] = board.stages_of_the_show(view)
    return context | _after_a_single_hand(scene)


def _after_a_single_hand(scene: Scene) -> Context:
    if not (scene.was_counted and scene.view.hand):
        return {}
    seen = scene.view.hand.seen
    if scene.daily:
        return {"debrief": debrief(scene.daily, seen, scene.origin)}
    dealer = seen.dealer == seen.seat
    return {
        "place": exact.place_of(seen.discarded, seen.dealt, dealer=dealer),
        "in_counter": counter_address(seen.dealt, seen.discarded, dealer=dealer),
    }
