"""An unfinished game, as the lobby lists it."""

from dataclasses import dataclass
from datetime import datetime

from accounts_anon.models import Player
from games.display.prompt import prompt
from games.display.scene import scene_of
from games.services.tables import Table


@dataclass(frozen=True, slots=True)
class Resumable:
    url: str
    title: str
    standing: str
    my_turn: bool
    moved_at: datetime


def resumable(table: Table, player: Player) -> Resumable:
    scene = scene_of(table, table.seat_of(player))
    if scene.is_full:
        title = str(table.seats[scene.seats[-1]])
        scores = "–".join(str(scene.view.scores[seat]) for seat in scene.seats)
        standing = scores if scene.view.hands else "Not yet dealt"
    else:
        title, standing = f"Room {scene.room_code}", "Waiting for a friend"
    my_turn = prompt(scene).act is not None
    return Resumable(table.game.get_absolute_url(), title, standing, my_turn, table.game.moved_at)
