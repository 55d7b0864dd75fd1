"""Every choice in a position, with its figures and its reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bots.expert.options import Option
from games.bots.observation import Observation
from games.engine.cards import Cards
from games.review import choices, hints
from games.review.verdicts import Verdict, place_of, verdict_among


@dataclass(frozen=True, slots=True)
class Ranking:
    seen: Observation
    options: Sequence[Option]  # best first
    why: str  # the best is, in a player's words

    def among(self, chosen: Cards) -> Option | None:
        place = place_of(self.seen, self.options, chosen)
        return None if place is None else self.options[place]

    def verdict_on(self, chosen: Cards) -> Verdict | None:
        """None unless it is one of several choices."""
        if len(self.options) < 2 or not self.among(chosen):
            return None
        return verdict_among(self.seen, self.options, chosen)


def rank(seen: Observation) -> Ranking:
    options = choices.options(seen)
    return Ranking(seen, options, hints.why_first(seen, options))
