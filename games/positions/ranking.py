"""Every choice in a position, with its figures and its reason."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import cast

from games.bots.expert import choices
from games.bots.expert.options import Lay, Option, best_first
from games.bots.expert.playing import one_of_each_rank, winners_first
from games.bots.observation import Observation
from games.engine.cards import Card, Cards
from games.positions.reading import Cases, Reading
from games.review import hints
from games.review.reasons import is_a_race_home
from games.review.verdicts import Verdict, place_of, verdict_among

# Of a win, between the worst discard and the best. Less may be only the cards that it hides.
_DISCARD_MATTERS_FROM = 0.1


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


def rank_as_read(reading: Reading) -> Ranking | None:
    """Averaged over the starters if none was given. None if it turns on a discard that wasn't."""
    seen = reading.position.seen
    options = _averaged(seen, reading.starters) if reading.starters else choices.options(seen)
    if reading.with_a_rich_discard and is_a_race_home(seen):
        otherwise = _averaged(seen, reading.with_a_rich_discard)
        if abs(otherwise[0].chance - options[0].chance) >= _DISCARD_MATTERS_FROM:
            return None
    return Ranking(seen, options, hints.why_first(seen, options))


def _averaged(seen: Observation, cases: Cases) -> Sequence[Option]:
    """Of the play. A card's suit may differ from case to case, so its rank stands for it."""
    shares = [share for _, share in cases]
    by_rank = defaultdict(list)
    for position, _ in cases:
        for option in choices.options(position.seen):
            by_rank[option.cards[0].rank].append(cast(Lay, option))

    def mean(card: Card) -> Lay:
        figures = ((e.chance, e.points, e.risk, e.reply_wins) for e in by_rank[card.rank])
        return Lay((card,), *(fmean(each, shares) for each in zip(*figures, strict=True)))

    return winners_first(seen, best_first(map(mean, one_of_each_rank(seen))))
