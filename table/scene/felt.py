"""The cards on the table during the discard and the play."""

from typing import NamedTuple

from games.engine.cards import Card, Cards, without
from games.engine.state import Stage
from games.engine.view import SeatView
from games.gamelog.view import HandView
from games.review.hints import Hint
from table.scene.far_side import far_side
from table.scene.pile import pile
from table.scene.scene import Scene

_AWAITED = Hint((), "Working out a hint…")


class Slot(NamedTuple):
    """A place in the player's hand. It stays when its card is laid, so the others never shift."""

    card: Card | None
    usable: bool
    too_big: bool
    hinted: bool


def felt(scene: Scene, hand: HandView) -> dict[str, object]:
    seen = hand.seen
    is_frozen = scene.view.paused or seen.seat in scene.view.resigned
    hint = (scene.hint or _AWAITED) if hand.hinted and seen.usable else None
    return {
        "hint": hint,
        "slots": _slots(seen, hint.cards if hint else (), frozen=is_frozen),
        "far_side": far_side(scene, seen),
        "starter": seen.starter,
        "cut": _cut(scene) if hand.number == 1 and seen.stage is Stage.DISCARD else None,
        "deals": _who_deals(scene, seen),
        "pile": pile(scene, seen),
    }


def _who_deals(scene: Scene, seen: SeatView) -> str:
    return "You deal" if seen.dealer == seen.seat else f"{scene.on_the_felt(seen.dealer)} deals"


def _slots(seen: SeatView, hinted: Cards, *, frozen: bool) -> list[Slot]:
    fits = seen.usable
    return [
        Slot(
            card=card if card in seen.hand else None,
            usable=card in fits and not frozen,
            too_big=seen.my_move and card not in fits,
            hinted=card in hinted,
        )
        for card in sorted(without(seen.dealt, seen.discarded))
    ]


def _cut(scene: Scene) -> dict[str, object] | None:
    if scene.view.cut is None:
        return None
    *ties, last = scene.view.cut.rounds
    name = scene.briefly if scene.has_many_seats else scene.on_the_felt
    cards = [(name(seat), seat, last[seat]) for seat in scene.seats]
    return {"cards": cards, "ties": len(ties)}
