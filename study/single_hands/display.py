"""What a player sees once their practice or daily hand is counted."""

from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse

from games.bots import exact
from games.bots.expert import options
from games.bots.observation import Observation
from games.engine.cards import Cards, codes
from games.engine.view import SeatView
from games.review.verdicts import verdict_among
from study.single_hands.daily import Standing


@dataclass(frozen=True, slots=True)
class Throw:
    cards: Cards
    worth: float
    share: float  # per cent
    mine: bool


@dataclass(frozen=True, slots=True)
class Debrief:
    place: str
    throws: list[Throw]
    attempts: int
    streak: int
    line: str
    first_scores: list[int]  # if this was a replay


def lesson(thrown: Cards, seen: SeatView) -> str:
    """By the same averages that rank the discard."""
    dealt = Observation("discard", seen.dealt, seen.dealer == seen.seat, (0, 0), "")
    throws = [
        options.Throw(
            each.thrown,
            chance=0,
            points=float(each.net(dealer=dealt.dealer)),
            hand=float(each.hand),
            crib=float(each.crib),
            pegging=0,
        )
        for each in exact.options(dealt.hand, dealer=dealt.dealer)
    ]
    verdict = verdict_among(dealt, throws, thrown)
    if verdict.is_mistake:
        return f"There was a better throw. {verdict.reason}"
    if verdict.taken:
        return "A good throw: there is next to nothing between it and the best."
    return f"The best throw. {verdict.told('You')}"


def debrief(standing: Standing, seen: SeatView, origin: str) -> Debrief:
    day, thrown, chosen = standing.day, standing.first_discard, standing.everyones_discards
    dealer, streak = seen.dealer == seen.seat, standing.streak
    throws = [
        Throw(
            cards=option.thrown,
            worth=float(option.net(dealer=dealer)),
            share=100 * chosen[" ".join(codes(option.thrown))] / (chosen.total() or 1),
            mine=set(option.thrown) == set(thrown),
        )
        for option in exact.options(seen.dealt, dealer=dealer)
    ]
    place = f"{ordinal(exact.place_of(thrown, seen.dealt, dealer=dealer))} of {len(throws)}"
    line = (
        f"Fifteen Two, {day.day} {day:%B}: my discard ranked {place}"
        f"{' (with hints)' * standing.assisted}. Streak {streak}. {origin}{reverse('daily')}"
    )
    return Debrief(place, throws, chosen.total(), streak, line, standing.first_scores)
