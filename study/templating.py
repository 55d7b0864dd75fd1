"""What this app's templates use. Some are included in other apps' pages, and so look things up."""

from collections.abc import Iterable

from accounts_anon.models import Player
from games.bots.levels import LEVELS, Level
from games.calls.play import call
from games.engine.cards import Cards, parse_cards, total_value
from games.engine.notation import read_cards
from games.engine.pegging import peg_items
from games.engine.rules import RULES
from games.models import Attempt
from games.players import game_lists
from study.addresses import solo_address
from study.counter import display
from study.counter.answer import same_cards
from study.single_hands import daily
from table.scene.counts import Count

DAILIES_LISTED = 14


def every_level() -> Iterable[Level]:
    return LEVELS.values()


def daily_hands(player: Player) -> Iterable[Attempt]:
    known = daily.history(player).filter(game__in=game_lists.decided(player).values("game"))
    return known.prefetch_related("game__seats")[:DAILIES_LISTED]


def daily_streak(player: Player) -> int:
    return daily.streak(player)


def scored_hand(cards: str, title: str, crib: bool, rules: str) -> Count:
    """An example for the rules, scored by the engine so that it can't be wrong on its own."""
    typed = read_cards(cards, RULES[rules], crib=crib)
    return display.worked(typed, crib=crib, title=title)


def scored_play(cards: str) -> tuple[Cards, int, str]:
    sequence = parse_cards(cards)
    return sequence, total_value(sequence), call(peg_items(sequence))


def as_luck(points: float) -> str:
    """
    >>> as_luck(2.6), as_luck(-1.2), as_luck(0.3)
    ('3 points above average', '1 point below average', 'about average')
    """
    if not (whole := round(abs(points))):
        return "about average"
    return f"{whole} point{'s' * (whole > 1)} {'above' if points > 0 else 'below'} average"


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


FILTERS = [as_luck, same_cards, uncapitalised]
GLOBALS = [daily_hands, daily_streak, every_level, scored_hand, scored_play, solo_address]
