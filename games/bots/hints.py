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
        card = plays.defensively(seen)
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
    for merit, reason in (
        (plays.avoids_awkward_count, "it avoids a count of 5 or 21, which any ten-card punishes"),
        (plays.offers_few_runs, "it gives them less chance of a run"),
        (plays.values_kept, "it leaves you more different values to answer with"),
    ):
        if any(merit(seen, other) < merit(seen, card) for other in choices):
            return reason
    count = total_value((*seen.sequence, card))
    return f"nothing scores, so go to {count} and keep your low cards for the go"
