"""Practice and daily hands, on the pages of other apps."""

from django import template

from accounts_anon.models import Player
from games.bots.levels import LEVELS
from games.models import Game
from games.players import game_lists
from study.addresses import solo_address
from study.single_hands import daily

DAILIES_LISTED = 14

register = template.Library()


@register.inclusion_tag("study/about_this_hand.html")
def about_this_hand(game: Game, level: str) -> dict[str, object]:
    address = solo_address(game.attempt.daily_id, game.attempt.seed, level)
    return {"attempt": game.attempt, "address": address, "level": level, "levels": LEVELS.values()}


@register.inclusion_tag("study/dailies.html")
def daily_hands(player: Player) -> dict[str, object]:
    known = daily.history(player).filter(game__in=game_lists.decided(player).values("game"))
    return {"dailies": known.prefetch_related("game__seats")[:DAILIES_LISTED]}


@register.simple_tag
def daily_streak(player: Player) -> int:
    return daily.streak(player)
