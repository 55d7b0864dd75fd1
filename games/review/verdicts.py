"""A decision beside the best. It is judged from the observation, so hidden cards can't sway it.

A choice's points are the hand, plus its own crib or less the other's, plus its pegging less theirs,
on average. It is a near-tie if it costs under 0.4 points and under 0.75% of a win. Once someone
needs 15 or fewer, one that costs under 0.75% is harmless, and its points aren't charged, as many
are never counted. One that scores more than Expert's but wins less often is charged none.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from games.bots.expert import playing
from games.bots.expert.options import Option
from games.bots.levels import EXPERT
from games.bots.observation import Observation
from games.engine.cards import Cards
from games.engine.rules import RULES, STANDARD
from games.review import choices, plain_words
from games.review.lessons import Reason, reason_to_prefer
from games.review.reasons import is_near_the_end

__all__ = ["Verdict"]

# The model is not exact enough to call anything closer than both of these a mistake.
NEAR_CHANCE = 0.0075
NEAR_POINTS = 0.4
_EQUAL = 1e-9


@dataclass(frozen=True, slots=True)
class Verdict:
    options: tuple[Option, ...]  # best first
    taken: int
    scores: tuple[int, ...]  # own first
    # The best's. Early reviews stored a sentence of figures instead.
    why: Annotated[Reason | str, Field(alias="reason")]
    form: str = STANDARD.name

    @property
    def reason(self) -> str:
        """What was best and why, such as "Keep the four spades for the flush"."""
        return self.told()

    def told(self, done_by: str = "") -> str:
        """The reason; with `done_by`, as something that they did."""
        if isinstance(self.why, str):
            return self.why
        rules = RULES[self.form]
        return plain_words.lesson(self.why, self.best.cards, self.scores, rules, done_by=done_by)

    @property
    def has_a_lesson(self) -> bool:
        return isinstance(self.why, Reason)

    @property
    def by_expert(self) -> bool:
        """If not, it goes by a discard's exact points, and the chances mean nothing."""
        return EXPERT.can_play(RULES[self.form])

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def chosen(self) -> Option:
        return self.options[self.taken]

    @property
    def agrees(self) -> bool:
        return self.best.worth - self.chosen.worth < _EQUAL

    @property
    def chance_lost(self) -> float:
        return max(0.0, self.best.chance - self.chosen.chance)

    @property
    def is_harmless(self) -> bool:
        """So near the end, and not known to have cost any chance, its points are not charged."""
        return is_near_the_end(self.scores, RULES[self.form]) and self.chance_lost < NEAR_CHANCE

    @property
    def points_lost(self) -> float:
        if self.agrees or self.is_harmless:
            return 0.0
        return max(0.0, self.best.points - self.chosen.points)

    @property
    def is_mistake(self) -> bool:
        return self.chance_lost >= NEAR_CHANCE or self.points_lost >= NEAR_POINTS


def judge(seen: Observation, chosen: Cards) -> Verdict | None:
    """None if there was nothing to choose between, or it is a card laid where Expert can't play."""
    is_play = seen.decision == "play"
    if is_play and (not EXPERT.can_play(seen.rules) or len(playing.one_of_each_rank(seen)) == 1):
        return None
    return verdict_among(seen, choices.options(seen), chosen)


def verdict_among(seen: Observation, options: Sequence[Option], chosen: Cards) -> Verdict:
    """`options` are best first, and at least two."""
    taken = place_of(seen, options, chosen)
    assert taken is not None
    # The best is set beside a middling choice, as the next best is often its near twin.
    reason = reason_to_prefer(seen, options[0], options[taken or len(options) // 2])
    plain = tuple(
        Option(tuple(sorted(chosen)) if place == taken else each.cards, each.chance, each.points)
        for place, each in enumerate(options)
    )
    return Verdict(plain, taken, seen.scores, reason, seen.rules.name)


def place_of(seen: Observation, options: Sequence[Option], chosen: Cards) -> int | None:
    """In the play, one option stands for every card of its rank."""
    is_a_card_to_lay = seen.decision == "play" and len(chosen) == 1 and chosen[0] in seen.hand
    for place, option in enumerate(options):
        if sorted(option.cards) == sorted(chosen):
            return place
        if is_a_card_to_lay and option.cards[0].rank == chosen[0].rank:
            return place
    return None
