"""What a private table has besides its game: its pace, its watchers and its talk."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import NamedTuple

from django.conf import settings

from accounts_anon.models import Player
from games.calls.speech import listed, span
from games.formats import Format
from games.models import Game, Remark
from games.play.allowed import Control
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
        on_leaving="" if scene.view.result else on_leaving(scene.format, scene.view.rules.seats),
        may_slow_down=Control.SLOW in scene.allowed,
        watchers=scene.watchers,
        watch_link=f"{scene.origin}/g/{scene.game_id}/watch",
        i_bar_watchers=scene.near.bars_watchers,
        barred_by=listed(barring),
    )


def on_leaving(kind: Format, seats: int) -> str:
    """What closing the page would cost."""
    if kind.slow:
        lasts = span(kind.lasts_unjoined.total_seconds() / 60)
        return f"A slow game: close this page whenever you like. It waits up to {lasts} for a move."
    if not kind.house_bot:
        return ""
    wait = span(ceil(settings.CLAIM_AFTER.total_seconds() / 60))
    lost = f", and after {wait} you can lose the game" if seats == 2 else ""
    return f"A live game: if you leave, the house bot plays for you{lost}."


def said(remark: Remark, game: Game, me: Player | None) -> Said:
    """Whatever was said at the room's earlier games has been read there."""
    is_mine = remark.player == me
    who = "You" if is_mine else remark.player.name
    may_be_news = not is_mine and remark.game_id == game.pk
    return Said(remark.pk, who, is_mine, may_be_news, remark.words, remark.at)
