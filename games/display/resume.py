"""An unfinished game, as the lobby lists it."""

from dataclasses import dataclass
from datetime import datetime

from accounts_anon.models import Player
from games.display.prompt import prompt
from games.display.scene import Scene, scene_of
from games.services import hand_records, records
from games.services.tables import Table


@dataclass(frozen=True, slots=True)
class Resumable:
    url: str
    title: str
    standing: str
    my_turn: bool
    moved_at: datetime


def resumables(player: Player) -> list[Resumable]:
    tables = records.unfinished(player)
    counting = hand_records.own_counts(player, tables)
    return [
        _resumable(table, scene_of(table, table.seat_of(player), "", counting.get(table.game.id)))
        for table in tables
    ]


def _resumable(table: Table, scene: Scene) -> Resumable:
    if not scene.is_full:
        title = "Looking for an opponent" if scene.public else f"Room {scene.room_code}"
        standing = "Waiting"
    elif table.match.solo:
        title, standing = str(table.game.attempt), str(table.seats[1])
    else:
        title, standing = str(table.seats[scene.seats[-1]]), _standing(scene)
    my_turn = prompt(scene).act is not None
    return Resumable(table.game.get_absolute_url(), title, standing, my_turn, table.game.moved_at)


def _standing(scene: Scene) -> str:
    view = scene.view
    if view.result:
        return "Would like a rematch"
    if not view.hands:
        return "Not yet dealt"
    return f"{'Paused at ' * view.paused}{scene.scoreline(view.scores)}, hand {len(view.hands)}"
