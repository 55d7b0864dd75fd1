"""Advice from a seat's own view, with its reason: Expert's, or Hard's where Expert can't play."""

from dataclasses import dataclass
from typing import cast

from games.bots.expert.discarding import Throw
from games.bots.expert.playing import Lay
from games.bots.observation import Observation
from games.calls.speech import listed
from games.engine.cards import Cards
from games.review import choices, plain_words


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    reason: str


def hint_for(seen: Observation) -> Hint:
    """What to do, why in a player's words, and last the figures, in brackets.

    Under muggins it says nothing of what a hand or the crib holds, as that is for the show.
    """
    best, *others = choices.options(seen)
    verb = "Throw" if seen.decision == "discard" else "Lay"
    advice = f"{verb} the {listed([card.name for card in best.cards])}."
    if not others:
        return Hint(best.cards, f"{advice} No other rank fits.")
    if isinstance(best, Throw) and seen.rules.muggins:
        return Hint(best.cards, f"{advice} {plain_words.why_throw_uncounted(seen)}")
    if isinstance(best, Throw):
        why = plain_words.why_throw(seen, best, cast(list[Throw], others))
        figures = f"On average: hand {best.hand:.1f}, crib {best.crib:.1f}."
    else:
        assert isinstance(best, Lay)
        why = plain_words.why_lay(seen, best, cast(list[Lay], others))
        figures = f"Their reply averages {best.risk:.1f}."
    return Hint(best.cards, f"{advice} {why} ({figures})")
