"""A room of three or four, while it fills: who has come, and where they will sit."""

from dataclasses import dataclass

from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.formats import FRIENDS
from games.seating import HOST, HOSTS_PARTNER
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Chair:
    place: int
    name: str  # nothing, while it is empty
    note: str
    may_be_partner: bool  # so that the host has a button for it
    guest: int | None
    may_be_removed: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    sides: list[list[Chair]]
    is_host: bool
    level: str


def room(scene: Scene) -> Room:
    rules, is_host = scene.view.rules, scene.view.seat == HOST
    seats = {sitter.place or HOST: seat for seat, sitter in enumerate(scene.sitters)}

    def chair(place: int) -> Chair:
        is_opponent = is_host and rules.partners and not scene.is_ours(place)
        if (seat := seats.get(place)) is None:
            return Chair(place, "", "", is_opponent and HOSTS_PARTNER in seats, None)
        sitter = scene.sitter(seat)
        notes = ("you" * (seat == scene.view.seat), "host" * (seat == HOST))
        is_away = sitter.away and seat != scene.view.seat
        note = ", ".join(filter(None, (*notes, "away" * is_away)))
        return Chair(place, sitter.name, note, is_opponent, sitter.id, is_host and is_away)

    sides = [list(map(chair, rules.seats_of(side))) for side in range(rules.sides)]
    return Room(sides, is_host, LEVELS.get(scene.fill_level, DEFAULT_LEVEL).label)


def ways(scene: Scene) -> list[tuple[str, str, str, bool]]:
    """What a host who is still alone may choose: each one's value and words, and whether it is."""
    rules, is_slow = scene.view.rules, scene.format.timing.calls_to_turns
    if scene.view.seat != HOST or scene.sitters[1:]:
        return []
    offered = [("unrated", "For fun", "Play now, with no rating", not (scene.rated or is_slow))]
    if FRIENDS.may_be_rated(rules.name):
        offered.insert(0, ("rated", "Rated", "Play now, for a rating", scene.rated))
    if not rules.muggins:
        offered.append(("slow", "Slow", "Take turns when you like", is_slow))
    return offered if offered[1:] else []
