"""A comparison, in words and charts."""

import math
from collections import Counter

from django.contrib.humanize.templatetags.humanize import ordinal

from duplicate.comparison import Comparison
from duplicate.side_by_side import duel, hand_by_hand, leads
from duplicate.tables import Field
from ratings.charts import BarChart, LineChart, bars, lines

_MOST_CHARTED = 15  # points given away; any more share its bar
_A_CROWD = 10


def page(compared: Comparison, title: str, link: str) -> dict[str, object]:
    hands = hand_by_hand(compared.games)
    amounts = [each.given_away or 0 for each in compared.attempts]
    awaited = {each.game_id for each in compared.attempts if each.is_being_reviewed}
    return {
        "compared": compared,
        "verdict": verdict(compared),
        "line": line_to_share(compared, title, link),
        "par": compared.games[-1],
        "par_margin": leads(compared.games[-1].game)[-1],
        "longest_bar": max([*amounts, 1]),
        "duel": duel(compared.games[:-1]),
        "race": _race(compared),
        "crowd": _crowd(compared.field),
        "differing": [each for each in hands if len(each.choices) > 1],
        "agreeing": [each.number for each in hands if len(each.choices) == 1],
        "is_waiting": bool(awaited - compared.unchecked),
    }


def verdict(compared: Comparison) -> str:
    mine, rival = compared.mine, compared.rival
    if mine is None:
        return "You didn’t play these cards."
    if mine.attempt.game_id in compared.unchecked:
        return "Sorry: the site couldn’t check your choices, so you have no place."
    if mine.attempt.is_being_reviewed:
        return "Your choices are being checked. It takes a few seconds."
    if (own := mine.attempt.given_away) is None:
        return "You didn’t finish, so you have no place."
    if (players := compared.field.counts.total()) > 2:
        return f"You gave away {own} points, and are {ordinal(mine.place or 0)} of {players:,}."
    if rival is None or (theirs := rival.attempt.given_away) is None:
        return f"You gave away {own} points. That is the figure to beat."
    if own == theirs:
        return f"Nothing between you: you and {rival.name} each gave away {own} points."
    better, row = ("You", mine) if own < theirs else (rival.name, rival)
    headline = f"{better} played them better{', but with hints' * row.attempt.assisted}."
    return f"{headline} You gave away {own} points, and {rival.name} {theirs}."


def line_to_share(compared: Comparison, title: str, link: str) -> str:
    """It names no card, and no result either, which would hint at how good the cards are."""
    if not (compared.mine and compared.mine.place):
        return ""
    attempt, players = compared.mine.attempt, compared.field.counts.total()
    place = f", {ordinal(compared.mine.place)} of {players:,}" * (players > 1)
    helped = " (with hints)" * attempt.assisted
    return f"Fifteen Two. {title}: I gave away {attempt.given_away} points{helped}{place}. {link}"


def _race(compared: Comparison) -> LineChart:
    series = [leads(each.game) for each in compared.games]
    hands, widest = max(map(len, series)), max(abs(lead) for each in series for lead in each)
    reach = 10 * max(1, math.ceil(widest / 10))
    rules: dict[float, str] = {-reach: f"\N{MINUS SIGN}{reach}", 0: "Level", reach: f"+{reach}"}
    ticks = {hand: str(hand) for hand in range(1, hands)} | {0: "Hand"}
    # A game that has ended stays where it finished.
    return lines([each + each[-1:] * (hands - len(each)) for each in series], rules, ticks)


def _crowd(field: Field) -> BarChart | None:
    if field.counts.total() < _A_CROWD:
        return None
    whole = Counter[int]()
    for amount, many in field.counts.items():
        whole[min(int(amount), _MOST_CHARTED)] += many
    labels = [*map(str, range(_MOST_CHARTED)), f"{_MOST_CHARTED}+"]
    return bars([(label, whole[n]) for n, label in enumerate(labels)], label_every=3)
