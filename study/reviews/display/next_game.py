"""What a review offers to play next."""

from dataclasses import dataclass

from django.urls import reverse

from games.engine.rules import STANDARD
from games.store.table import Table
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class NextGame:
    label: str
    address: str
    level: str = ""  # if one press starts it, by a POST


def next_game(table: Table, scene: Scene) -> NextGame:
    """More of the same against the computer, and otherwise the lobby."""
    rules, level = table.state.rules, table.seats[scene.seats[-1]].level
    if scene.view.seat is None or scene.is_between_people:
        return NextGame(
            "Play a game" if scene.view.seat is None else "Play again", reverse("lobby")
        )
    if scene.view.solo:
        return NextGame("Fresh hand", reverse("fresh-hand"), level)
    if rules == STANDARD:
        return NextGame("Play again", reverse("play"), level)
    query = {"rules": rules.name, "level": level} | ({"muggins": "1"} if rules.muggins else {})
    return NextGame("Play again", reverse("set-up", query=query))
