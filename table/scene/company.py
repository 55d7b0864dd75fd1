"""What a private table has besides its game: its pace, its watchers and its talk."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from games.calls.speech import listed, span
from games.controls import Control
from games.formats import Format
from table.scene.scene import Scene


class Company(NamedTuple):
    on_leaving: str
    may_slow_down: bool
    watchers: int
    watch_link: str
    i_bar_watchers: bool
    barred_by: str


@dataclass(frozen=True, slots=True)
class Said:
    id: int
    who: str
    is_mine: bool
    may_be_news: bool
    words: str
    at: datetime


def company(scene: Scene) -> Company:
    barring = [sitter.name for sitter in scene.other_people if sitter.bars_watchers]
    return Company(
        on_leaving="" if scene.view.result else cost_of_leaving(scene),
        may_slow_down=Control.SLOW in scene.allowed,
        watchers=scene.watchers,
        watch_link=f"{scene.origin}/g/{scene.game_id}/watch",
        i_bar_watchers=scene.near.bars_watchers,
        barred_by=listed(barring),
    )


def cost_of_leaving(scene: Scene) -> str:
    if scene.is_between_people and all(each.is_a_bot for each in scene.other_people):
        return f"If you leave, this game waits for you for {scene.lasts_idle}."
    return on_leaving(scene.format, scene.view.rules.seats, scene.claim_after)


def on_leaving(kind: Format, seats: int, claim_after: timedelta) -> str:
    """What closing the page would cost."""
    if kind.timing.calls_to_turns:
        lasts = span(kind.timing.lasts_unjoined.total_seconds() / 60)
        return f"A slow game: close this page whenever you like. It waits up to {lasts} for a move."
    if not kind.absence.house_bot:
        return ""
    wait = span(ceil(claim_after.total_seconds() / 60))
    lost = f", and after {wait} you can lose the game" if seats == 2 else ""
    return f"A live game: if you leave, the computer plays for you{lost}."
