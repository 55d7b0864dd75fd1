"""The names and scores above the board, and what kind of game they are playing."""

from dataclasses import dataclass
from typing import NamedTuple

from games.calls.forms import kind_of_game
from table.scene.scene import Scene


class Side(NamedTuple):
    number: int
    names: tuple[tuple[int, str], ...]  # each with its seat
    note: str
    presence: str
    score: int
    deals: bool
    to_move: bool

    @property
    def name(self) -> str:
        return " and ".join(name for _, name in self.names)


@dataclass(frozen=True, slots=True)
class Heading:
    kind: str
    match: str


def sides(scene: Scene) -> list[Side]:
    """With more than two seats, `far_side` says which of them deals, and who is there."""
    return [_side(scene, side) for side in scene.sides]


def heading(scene: Scene) -> Heading | None:
    """None for a single standard game, live and unwatched."""
    rules, match = scene.view.rules, scene.match
    kind = "" if scene.format.record.title else kind_of_game(rules.name, muggins=rules.muggins)
    timing = scene.format.timing.label and f"{scene.format.timing.label} game"
    watching = f"{scene.watchers} watching" if scene.watchers else ""
    kind = " · ".join(filter(None, [kind, timing, watching]))
    if match is None:
        return Heading(kind, "") if kind else None
    if scene.view.seat is None or match.wins[0] == match.wins[1]:
        return Heading(kind, f"Best of {match.best_of}: {scene.scoreline(match.wins)}")
    ours, theirs = (match.wins[side] for side in scene.sides)
    verbs = ("trail", "lead") if match.winner is None else ("lost", "won")
    return Heading(kind, f"Best of {match.best_of}: you {verbs[ours > theirs]} {ours}–{theirs}")


def presence(scene: Scene, seat: int) -> str:
    sitter = scene.sitter(seat)
    if scene.view.seat in (None, seat) or sitter.level or not scene.is_between_people:
        return ""
    if sitter.covered_in == 0 or sitter.resigned:
        return "Gone"
    return "Away" if sitter.away else "Here"


def _side(scene: Scene, side: int) -> Side:
    view, hand = scene.view, scene.hand
    seats = scene.seats[scene.sides.index(side) :: len(scene.sides)]
    if scene.has_many_seats and not scene.is_full:
        seats = seats[:1]
        names, note = ["You" if view.seat in seats else "…"], ""
    elif scene.has_many_seats:
        names = [scene.briefly(seat) for seat in seats]
        note = ""
    else:
        names = [scene.sitter(side).name]
        note = "You" if side == view.seat else scene.sitter(side).level
    return Side(
        number=side,
        names=tuple(zip(seats, names, strict=True)),
        note=note,
        presence="" if scene.has_many_seats else presence(scene, side),
        score=view.scores[side],
        deals=hand is not None and hand.seen.dealer in seats,
        to_move=not (view.paused or set(seats).isdisjoint(view.to_move)),
    )
