"""A decision beside the best. It is judged from the observation, so hidden cards can't sway it.

A choice's points are the hand, plus its own crib or less the other's, plus its pegging less theirs,
on average; with three sides, each rival's count half. It is a near-tie if it costs under 0.4 points
and under 0.75% of a win. One that scores more than Expert's but wins less often is charged none.

Near the end many points are never counted, so a choice is charged no more than the chance that it
lost is worth. That limit comes in by degrees, so that two players who make the same choice at
nearly the same score are charged nearly alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from games.bots.expert import choices, playing
from games.bots.expert.options import Option
from games.bots.observation import Observation
from games.engine.cards import Cards
from games.engine.rules import RULES, STANDARD
from games.review import plain_words
from games.review.lessons import Reason, reason_to_prefer
from games.review.reasons import holes_from_the_last_hand, is_near_the_end

__all__ = ["Verdict"]

# The model is not exact enough to call anything closer than both of these a mistake.
NEAR_CHANCE = 0.0075
NEAR_POINTS = 0.4
# Near the end the chances are sampled, and a smaller gap may be only the sample's.
NEAR_CHANCE_AT_THE_END = 0.01
_LIMIT_COMES_IN_OVER = 10  # holes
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
        return self._is_near_the_end and self.chance_lost < NEAR_CHANCE_AT_THE_END

    @property
    def points_behind(self) -> float:
        """The best choice, on average. Near the end, `points_lost` may be less."""
        return 0.0 if self.agrees else max(0.0, self.best.points - self.chosen.points)

    @property
    def points_lost(self) -> float:
        """What it is charged."""
        limit = max(0.0, self.chance_lost - NEAR_CHANCE_AT_THE_END) * NEAR_POINTS / NEAR_CHANCE
        holes = holes_from_the_last_hand(self.scores, RULES[self.form])
        let_off = max(0.0, self.points_behind - limit) * max(0.0, 1 - holes / _LIMIT_COMES_IN_OVER)
        return self.points_behind - let_off

    @property
    def is_mistake(self) -> bool:
        if self._is_near_the_end:
            return not self.is_harmless
        return self.chance_lost >= NEAR_CHANCE or self.points_lost >= NEAR_POINTS

    @property
    def _is_near_the_end(self) -> bool:
        return is_near_the_end(self.scores, RULES[self.form])


def judge(seen: Observation, chosen: Cards) -> Verdict | None:
    """None if there was nothing to choose between."""
    if seen.decision == "play" and len(playing.one_of_each_rank(seen)) == 1:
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
