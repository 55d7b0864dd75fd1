"""The strip above the board: what kind of game it is, and the buttons that are not moves."""

from typing import NamedTuple

from games.controls import Control
from games.gamelog.entries import Act
from table.scene.scene import Scene


class Bar(NamedTuple):
    crowded: bool
    assisted: bool
    warns_of_assistance: bool
    standing: str
    chosen_deals: bool
    hand: str
    seated: bool
    watching: bool
    says: bool
    helps: bool
    can_hint: bool
    can_undo: bool
    pauses: bool
    can_pause: bool
    way_out: str
    can_resign: bool


def bar(scene: Scene) -> Bar:
    view, hand, allowed = scene.view, scene.hand, scene.allowed
    under_way = bool(view.hands) and not view.result
    return Bar(
        crowded=scene.is_full,
        assisted=scene.assisted and scene.format.record.in_statistics,
        warns_of_assistance=scene.format.record.in_statistics and not scene.assisted,
        standing=_standing(scene),
        chosen_deals=scene.format.coaching.chosen_deals,
        hand="" if hand is None else "One hand" if view.solo else f"Hand {hand.number}",
        seated=view.seat is not None,
        watching=scene.is_watched,
        says=Control.SAY in allowed,
        helps=under_way and scene.format.coaching.assistance,
        can_hint=Act.HINT in allowed,
        can_undo=Act.UNDO in allowed,
        pauses=under_way and scene.format.absence.forgiving and not scene.near.resigned,
        can_pause=Act.PAUSE in allowed,
        way_out=_way_out(scene),
        can_resign=Act.RESIGN in allowed,
    )


def _standing(scene: Scene) -> str:
    if scene.is_watched:
        return "Watching"
    if scene.format.offline:
        return "Played offline" if scene.view.result else "Offline"
    if scene.format.repeated:
        return "Same cards"
    if scene.format.coaching.chosen_deals:
        return "Chosen deals"
    return "Rated" if scene.counts and not scene.is_void else "Unrated"


def _way_out(scene: Scene) -> str:
    if scene.view.result:
        return ""
    if scene.format.single_hand:
        return "fresh"
    if scene.view.hands:
        return "" if scene.near.resigned else "resign"
    has_cancel_instead = scene.format.from_the_queue and not scene.is_full
    is_offered = Act.ABORT in scene.allowed and not (has_cancel_instead or scene.format.series)
    return "abort" if is_offered else ""
