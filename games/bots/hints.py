"""Advice from a seat's own view, with its reason."""

from dataclasses import dataclass

from games.bots import exact, plays
from games.bots.observation import Observation, observe
from games.calls.play import call
from games.engine.cards import Card, Cards, total_value
from games.engine.pegging import fitting, peg_items
from games.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    reason: str


def hint_for(view: SeatView) -> Hint:
    seen = observe(view, random="")
    if seen.decision == "play":
        card = plays.best_by(seen, plays.points, *(merit for merit, _ in _MERITS))
        return Hint((card,), f"Lay the {card.name}: {_why_lay(seen, card)}.")
    best = exact.options(seen.hand, dealer=seen.dealer)[0]
    first, second = best.thrown
    crib = f"{'your' if seen.dealer else 'their'} crib {float(best.crib):.1f}"
    averages = f"your hand then averages {float(best.hand):.1f} and {crib}, the best balance"
    return Hint(best.thrown, f"Throw the {first.name} and {second.name}: {averages}.")


def _why_lay(seen: Observation, card: Card) -> str:
    choices = fitting(seen.hand, seen.sequence)
    if items := peg_items((*seen.sequence, card)):
        return f"it pegs {call(items).lower()}"
    if len(choices) == 1:
        return "no other card fits"
    for merit, reason in _MERITS:
        if any(merit(seen, other) < merit(seen, card) for other in choices):
            return reason
    if len({choice.value for choice in choices}) == 1:
        return "the cards that fit all count the same"
    return "nothing scores, and lower cards are worth keeping for the go"


def _offers_no_fifteen(seen: Observation, card: Card) -> int:
    return not 5 <= total_value((*seen.sequence, card)) < 15


def _leads_from_a_pair(seen: Observation, card: Card) -> int:
    return not seen.sequence and sum(held.rank == card.rank for held in seen.hand) > 1


# In order, after points: Hard's, and the two that every teacher adds.
_MERITS = (
    (plays.avoids_awkward_count, "it avoids a count of 5 or 21, which any ten-card punishes"),
    (plays.offers_few_runs, "it gives them less chance of a run"),
    (_offers_no_fifteen, "no card of theirs can then make fifteen"),
    (_leads_from_a_pair, "if they pair it, you have the third for 6"),
    (plays.values_kept, "it leaves you more different values to answer with"),
)
