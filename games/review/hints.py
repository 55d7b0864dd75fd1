"""Expert's advice from a seat's own view, with its reason."""

from dataclasses import dataclass

from games.bots.expert import choices
from games.bots.observation import Observation
from games.calls.speech import listed
from games.engine.cards import Cards
from games.review.reasons import why_best


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    reason: str


def hint_for(seen: Observation) -> Hint:
    best, *others = choices.options(seen)
    verb = "Throw" if seen.decision == "discard" else "Lay"
    advice = f"{verb} the {listed([card.name for card in best.cards])}."
    if not others:
        return Hint(best.cards, f"{advice} No other rank fits.")
    return Hint(best.cards, f"{advice} {why_best(seen, best, others[0])}")
