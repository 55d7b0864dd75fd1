"""What a player sees once their daily hand is counted."""

from dataclasses import dataclass
from datetime import date

from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse

from games.bots import exact
from games.engine.cards import Cards, codes
from games.engine.view import SeatView
from games.models import Attempt
from games.services import daily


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


def debrief(attempt: Attempt, day: date, seen: SeatView, origin: str) -> Debrief:
    """Of the player's first attempt, even at the end of a replay: that is the one that counts."""
    first = daily.history(attempt.player).filter(daily=day).first() or attempt
    scores = [] if first == attempt else [seat.score for seat in first.game.seats.all()]
    thrown, dealer = daily.first_discard(first), seen.dealer == seen.seat
    chosen = daily.discards(day)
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
    streak = daily.streak(attempt.player)
    line = (
        f"Fifteen Two, {day.day} {day:%B}: my discard ranked {place}"
        f"{' (assisted)' * first.game.assisted}. Streak {streak}. {origin}{reverse('daily')}"
    )
    return Debrief(place, throws, chosen.total(), streak, line, scores)
