"""The strip above the board: what kind of game it is, and the buttons that are not moves."""

from dataclasses import dataclass

from games.display.scene import Scene


@dataclass(frozen=True, slots=True)
class Bar:
    crowded: bool
    assisted: bool
    hand: str
    rated: bool
    seated: bool
    says: bool
    helps: bool
    can_hint: bool
    can_undo: bool
    pauses: bool
    paused: bool
    way_out: str


def bar(scene: Scene) -> Bar:
    view, hand = scene.view, scene.hand
    under_way = bool(view.hands) and not view.result
    helps = under_way and bool(scene.far.level)
    return Bar(
        crowded=scene.is_full,
        assisted=scene.assisted,
        hand="" if hand is None else "One hand" if view.solo else f"Hand {hand.number}",
        rated=scene.counts,
        seated=view.seat is not None,
        says=scene.is_between_people,
        helps=helps,
        can_hint=bool(helps and hand and hand.seen.usable and not hand.hinted),
        can_undo=bool(helps and hand and hand.can_undo),
        pauses=under_way and scene.private,
        paused=view.paused,
        way_out=_way_out(scene),
    )


def _way_out(scene: Scene) -> str:
    if scene.view.result:
        return ""
    if scene.view.solo:
        return "fresh"
    if scene.view.hands:
        return "resign"
    return "abort" if scene.is_full or scene.private else ""
