"""What the lobby shows: its greeting, the levels, and games to carry on or to be told of."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import DEFAULT_LEVEL, Level
from games.models import HandRecord, Invitation
from games.store import timers
from games.store.table import Table
from games.time_limits import TALK_KEPT, WARNING_BEFORE_EXPIRY
from records.display.past import title_of
from records.templating import every_step
from table.from_rows import answers, scene_of
from table.scene.ending import ending
from table.scene.prompt import prompt
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Resumable:
    url: str
    title: str
    standing: str
    my_turn: bool
    moved_at: datetime
    has_talk: bool = False
    expires_at: datetime | None = None  # if that is soon


def greeting(wins: int, days: int) -> str:
    """
    >>> greeting(wins=3, days=5)
    '3 wins in a row, and 5 daily hands running.'
    >>> greeting(wins=1, days=0)
    'Pull up a chair.'
    """
    streaks = {"wins in a row": wins, "daily hands running": days}
    said = [f"{length} {what}" for what, length in streaks.items() if length > 1]
    return f"{', and '.join(said) or 'Pull up a chair'}."


def ladder(chosen: Level) -> list[Level]:
    """Five steps. A level that has none of its own takes Medium's, while it is the one chosen."""
    steps = every_step()
    return [chosen if step is DEFAULT_LEVEL and chosen not in steps else step for step in steps]


def resumables(
    player: Player,
    tables: list[Table],
    counting: Mapping[str, HandRecord],
    invitations: list[Invitation],
) -> list[Resumable]:
    """Those that wait for the player come first."""
    games = []
    for table in tables:
        scene = scene_of(table, table.seat_of(player), "", counting.get(table.game.id))
        invited = answers([each for each in invitations if each.game_id == table.game.id])
        games.append(_resumable(table, replace(scene, invited=invited)))
    return sorted(games, key=lambda game: not game.my_turn)


def missed(table: Table, player: Player) -> Resumable:
    seat = table.seat_of(player)
    scene = scene_of(table, seat)
    assert scene.view.result
    end = ending(scene, scene.view.result)
    covered = any(
        move.by and move.seat == seat for hand in table.state.hands for move in hand.moves
    )
    words = f"{end.headline}. {end.detail}{' The computer played for you.' * covered}"
    url = table.game.get_absolute_url()
    return Resumable(url, title_of(table.seats[scene.seats[0]]), words, False, table.game.moved_at)


def _resumable(table: Table, scene: Scene) -> Resumable:
    standing = str(table.seats[1]) if table.state.solo else _standing(scene)
    asked = prompt(scene)
    my_turn = asked.act is not None or asked.is_a_turn or scene.to_count is not None
    url = table.game.get_absolute_url()
    seat, now = table.seats[scene.seats[0]], timezone.now()
    has_talk = bool(seat.unread_talk_at and seat.unread_talk_at > now - TALK_KEPT)
    expiry = None if table.state.result or not table.state.is_full else timers.expires_at(table)
    soon = expiry if expiry and expiry < now + WARNING_BEFORE_EXPIRY else None
    if scene.view.result and not (scene.view.want_rematch or table.game.match_goes_on):
        my_turn = False  # It is listed only for its talk.
    return Resumable(url, title_of(seat), standing, my_turn, table.game.moved_at, has_talk, soon)


def _standing(scene: Scene) -> str:
    view = scene.view
    if not scene.is_full:
        return ". ".join(scene.invited) or "Waiting"
    if view.result and scene.match and scene.match.played and scene.match.winner is None:
        return f"The match stands at {scene.scoreline(scene.match.wins)}"
    if view.result:
        return "Would like a rematch" if view.want_rematch else "Finished"
    if not view.hands:
        return "Not yet dealt"
    return f"{'Paused at ' * view.paused}{scene.scoreline(view.scores)}, hand {len(view.hands)}"
