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
    can_pause: bool
    way_out: str
    can_leave: bool


def bar(scene: Scene) -> Bar:
    view, hand = scene.view, scene.hand
    under_way = bool(view.hands) and not view.result
    offered = scene.near.offers_pause and not scene.far.away
    helps = under_way and bool(scene.far.level)
    return Bar(
        crowded=scene.is_full,
        assisted=scene.assisted,
        hand="" if hand is None else "One hand" if view.solo else f"Hand {hand.number}",
        rated=scene.counts and not scene.is_void,
        seated=view.seat is not None,
        says=scene.is_between_people,
        helps=helps,
        can_hint=bool(helps and hand and hand.seen.usable and not hand.hinted),
        can_undo=bool(helps and hand and hand.can_undo),
        pauses=under_way and scene.private,
        can_pause=not (view.paused or offered or scene.to_count),
        way_out=_way_out(scene),
        # The game may be over behind a count, and to refuse only then would give that away.
        can_leave=not scene.to_count,
    )


def _way_out(scene: Scene) -> str:
    if scene.view.result:
        return ""
    if scene.view.solo:
        return "fresh"
    if scene.view.hands:
        return "resign"
    return "abort" if scene.is_full or scene.private else ""
