"""The parts of a game's page, as HTML."""

from urllib.parse import urlsplit

from jinja2 import Environment

from table.scene import board, fairness
from table.scene.banner import banner
from table.scene.bar import bar
from table.scene.board_position import prospects
from table.scene.company import cost_of_leaving
from table.scene.counts import counts
from table.scene.ending import ending, tally
from table.scene.felt import felt
from table.scene.history import since_their_last_move
from table.scene.muggins import unsettled
from table.scene.prompt import prompt
from table.scene.room import room, ways
from table.scene.scene import Scene
from table.scene.sides import heading, sides
from table.scene.summary import summary

Context = dict[str, object]

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# What only some tables have.
_ABSENT: Context = dict.fromkeys(
    ["ending", "on_leaving", "since", "hint", "counts", "last_answer", "unsettled"]
) | {"is_settled": False, "stages": None}


def render(templates: Environment, name: str, scene: Scene, **context: object) -> str:
    context |= {"scene": scene, "view": scene.view}
    return templates.get_template(f"table/{name}.html").render(context).lstrip()


def table_context(scene: Scene) -> Context:
    view = scene.view
    context = _ABSENT | {
        "bar": bar(scene),
        "sides": (every := sides(scene)),
        "standing": " and ".join(f"{side.score} for {side.name}" for side in every),
        "heading": heading(scene),
        "pegs": board.pegs(view),
        "prospects": prospects(scene),
        "banner": banner(scene),
        "prompt": prompt(scene),
        "guide": guide(view) if (guide := scene.format.coaching.guide) else None,
        "terms": fairness.terms(scene),
    }
    if view.result:
        context |= {"ending": ending(scene, view.result), "tally": tally(scene)}
        context["summary"] = None if view.solo else summary(scene)
    elif scene.room_code:
        context["only_works_here"] = urlsplit(scene.origin).hostname in _THIS_MACHINE
        context["ways"] = ways(scene)
        context["room"] = room(scene) if scene.has_many_seats else None
    if not view.hands and view.seat is not None:
        context["on_leaving"] = cost_of_leaving(scene)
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
    return context
