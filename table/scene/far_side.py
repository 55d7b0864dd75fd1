"""The top of the felt: the other players' cards, the crib and the starter."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.events import Discarded
from games.engine.view import SeatView
from table.scene.scene import Scene
from table.scene.sides import presence

LONGEST_OWNER = 6  # letters, or a phone would lose the word "crib"


class Opponent(NamedTuple):
    """Where there is only one."""

    name: str
    rating: str
    held: int


class Other(NamedTuple):
    """One of several, from the viewer's left."""

    seat: int
    name: str
    held: int
    note: str
    presence: str
    deals: bool
    to_move: bool


class FarSide(NamedTuple):
    opponent: Opponent | None
    others: tuple[Other, ...]
    in_crib: int
    crib: str
    dealer: int
    starter: Card | None


def far_side(scene: Scene, seen: SeatView) -> FarSide:
    rules, (_, *others) = seen.rules, scene.seats
    thrown = sum(isinstance(event, Discarded) for event in seen.events) * rules.discards
    crib = (thrown + rules.pack_to_crib, _whose_crib(scene, seen), seen.dealer, seen.starter)
    if len(others) > 1 or scene.is_watched:
        others = list(scene.seats) if scene.is_watched else others
        return FarSide(None, tuple(_other(scene, seen, seat) for seat in others), *crib)
    far = others[0]
    opponent = Opponent(scene.on_the_felt(far), scene.far.rating, seen.cards_held[far])
    return FarSide(opponent, (), *crib)


def _whose_crib(scene: Scene, seen: SeatView) -> str:
    if seen.dealer == seen.seat:
        return "Your crib"
    is_named = scene.has_many_seats or scene.is_watched
    if not is_named:
        return "Their crib"
    name = scene.briefly(seen.dealer)
    return f"{name if len(name) <= LONGEST_OWNER else name[: LONGEST_OWNER - 1] + '…'}’s crib"


def _other(scene: Scene, seen: SeatView, seat: int) -> Other:
    sitter, is_partner = scene.sitter(seat), scene.is_ours(seat) and not scene.is_watched
    return Other(
        seat=seat,
        name=scene.briefly(seat),
        held=seen.cards_held[seat],
        note="Resigned" if sitter.resigned else "Partner" if is_partner else sitter.level,
        presence=presence(scene, seat),
        deals=seen.dealer == seat,
        to_move=seat in seen.to_move and not scene.view.paused,
    )
