"""What the table shows once a practice or daily hand is over."""

from django.dispatch import receiver
from django.template.loader import render_to_string

from games.bots import exact
from games.engine.view import SeatView
from games.models import Attempt
from games.store.table import Table
from study.addresses import counter_address
from study.single_hands import daily
from study.single_hands.display import debrief, lesson
from table.scene.scene import Scene
from table.signals import drawing_an_ending


@receiver(drawing_an_ending)
def after_a_single_hand(table: Table, scene: Scene, **_: object) -> dict[str, str]:
    if not (scene.view.solo and scene.view.hand):
        return {}
    context: dict[str, object] = dict.fromkeys(["lesson", "place", "debrief"])
    context |= _about_the_discard(table.game.attempt, scene.view.hand.seen, scene.origin)
    return {
        place: render_to_string(f"study/{name}.html", context)
        for place, name in (("aftermath", "after_a_single_hand"), ("felt", "debrief"))
    }


def _about_the_discard(attempt: Attempt, seen: SeatView, origin: str) -> dict[str, object]:
    if not attempt.discard:  # An operator ended it.
        return {}
    if attempt.daily_id:
        standing = daily.standing(attempt, attempt.daily_id)
        return {
            "lesson": lesson(standing.first_discard, seen),
            "debrief": debrief(standing, seen, origin),
        }
    dealer = seen.dealer == seen.seat
    return {
        "lesson": lesson(seen.discarded, seen),
        "place": exact.place_of(seen.discarded, seen.dealt, dealer=dealer),
        "in_counter": counter_address(seen.dealt, seen.discarded, dealer=dealer),
    }
