"""The tables of a stored game, a module for each topic. A new feature's go in its own app."""

from games.models.friends import Invitation, Parting, Remark
from games.models.game import GAME_ID, Game, LogEntry, PlayersRows, Room, Seat, new_game_id
from games.models.presence import Connection, Pulse, Watcher
from games.models.records import HandRecord, Review
from games.models.study import Attempt, DailyHand, Drill
from games.seating import Excuse

__all__ = [
    "GAME_ID",
    "Attempt",
    "Connection",
    "DailyHand",
    "Drill",
    "Excuse",
    "Game",
    "HandRecord",
    "Invitation",
    "LogEntry",
    "Parting",
    "PlayersRows",
    "Pulse",
    "Remark",
    "Review",
    "Room",
    "Seat",
    "Watcher",
    "new_game_id",
]
