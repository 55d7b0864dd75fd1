"""Expert's advice from a seat's own view, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from games.bots.expert import choices
from games.bots.expert.options import Lay, Option, Throw
from games.bots.expert.playing import pegs_out
from games.bots.observation import Observation
from games.calls.speech import listed
from games.engine.cards import Cards, total_value
from games.engine.pegging import COUNT_LIMIT
from games.review import lessons, plain_words
from games.review.reasons import can_be_answered, wins_more_often

__all__ = ["Hint", "hint_for"]


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    reason: str


def hint_for(seen: Observation) -> Hint:
    """What to do, why in a player's words, and last the figures, in brackets.

    Under muggins it says nothing of what a hand or the crib holds, as that is for the show.
    """
    best, *others = options = choices.options(seen)
    verb = "Throw" if seen.decision == "discard" else "Lay"
    advice = f"{verb} the {listed([card.name for card in best.cards])}. {why_first(seen, options)}"
    if others and isinstance(best, Lay) and _may_get_a_reply(seen, best):
        whose = "Their" if seen.rules.seats == 2 else "The next opponent’s"
        advice += f" ({whose} reply averages {best.risk:.1f}.)"
    elif isinstance(best, Throw) and not seen.rules.muggins:
        advice += f" (On average: hand {best.hand:.1f}, crib {best.crib:.1f}.)"
    return Hint(best.cards, advice)


def _may_get_a_reply(seen: Observation, lay: Lay) -> bool:
    makes_31 = total_value((*seen.sequence, *lay.cards)) == COUNT_LIMIT
    return can_be_answered(seen) and not makes_31 and not pegs_out(seen, lay.cards[0])


def why_first(seen: Observation, options: Sequence[Option]) -> str:
    best, *others = options
    if not others:
        return "No other rank fits."
    if isinstance(best, Lay):
        reason = lessons.reason_to_lay(seen, best, cast(list[Lay], others))
        return plain_words.in_the_play(reason, seen.scores, seen.rules)
    if seen.rules.muggins:
        return plain_words.why_throw_uncounted(seen, tells=wins_more_often(best, others))
    return plain_words.why_throw(seen, cast(Throw, best), cast(list[Throw], others))
