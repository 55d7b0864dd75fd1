"""The levels. Any change to how one plays needs a new version: stored games must replay."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from games.bots import beginner, discards, ladder, plays
from games.bots.expert import choices as expert
from games.bots.expert import retired
from games.bots.expert.styles import OF_VERSION_1, OF_VERSION_2
from games.bots.observation import Observation
from games.calls.speech import listed
from games.engine.cards import Card, Cards
from games.engine.rules import RULES, Rules

__all__ = ["LEVELS", "Level"]


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    version: int
    description: str
    record: str
    discard: Callable[[Observation], Cards]
    play: Callable[[Observation], Card]
    slow_at: tuple[str, ...] = ()  # the decisions that are worth a worker's while
    suits: str = ""  # whom, in words that a newcomer knows
    catches: int = 0  # how many short claims in ten, under muggins
    needs_standard_deal: bool = False
    slips: int = 0  # in how many of its own counts in ten it misses something, under muggins

    @property
    def label(self) -> str:
        return self.name.capitalize()

    @property
    def signature(self) -> str:
        """What is stored with each of its moves, such as `hard/1`."""
        return f"{self.name}/{self.version}"

    def can_play(self, rules: Rules) -> bool:
        return rules.has_standard_deal or not self.needs_standard_deal

    def why_not(self, rules: Rules) -> str:
        """For a form that it can't play."""
        forms = listed([name for name, form in RULES.items() if self.can_play(form)])
        return f"{self.signature} can't play {rules.name}; it plays only {forms}"

    def choose(self, seen: Observation) -> Cards:
        return self.discard(seen) if seen.decision == "discard" else (self.play(seen),)


LEVELS = {
    level.name: level
    for level in (
        Level(
            "easy",
            version=2,
            suits="For your very first game. It plays any card at random.",
            description="Throws and plays at random.",
            record=ladder.record("Easy", against="Medium"),
            discard=discards.at_random,
            play=plays.at_random,
            slips=3,
        ),
        Level(
            "gentle",
            version=2,
            suits="For learners. It misses things, as a beginner does.",
            description="A beginner, who sees the plain scores and misses some.",
            record=ladder.record("Gentle", against="Medium"),
            discard=beginner.discard,
            play=beginner.play,
            slips=2,
        ),
        Level(
            "standard",
            version=1,
            suits="For most players. It matches Medium, by rules of thumb.",
            description="Plays by rules of thumb.",
            record=ladder.record("Standard", against="Medium"),
            discard=discards.by_rule_of_thumb,
            play=plays.carefully,
            catches=5,
        ),
        Level(
            "medium",
            version=1,
            suits="For most players. It works out which cards to keep.",
            description="Keeps the hand with the best average.",
            record=ladder.record("Medium", against="Easy"),
            discard=discards.as_medium,
            play=plays.greedily,
            catches=7,
        ),
        Level(
            "hard",
            version=1,
            suits="For club players. It gives little away.",
            description="Weighs the crib too, and pegs with care.",
            record=ladder.record("Hard", against="Medium"),
            discard=discards.as_hard,
            play=plays.as_hard,
            slow_at=("discard",),
            catches=9,
        ),
        Level(
            "expert",
            version=3,
            suits="For the very best. It works out what you may be holding.",
            description="Plays the board, and reads your hand from your play.",
            record=ladder.record("Expert", against="Hard"),
            discard=expert.discard,
            play=expert.play,
            slow_at=("discard", "play"),
            catches=10,
        ),
    )
}

DEFAULT_LEVEL = LEVELS["medium"]
HOUSE_BOT = replace(LEVELS["standard"], catches=0)
EXPERT = LEVELS["expert"]

_EARLIER = replace(EXPERT, discard=retired.discard, needs_standard_deal=True)
_RETIRED = [
    replace(_EARLIER, version=2, play=partial(retired.play, opponents=OF_VERSION_2)),
    replace(_EARLIER, version=1, play=partial(retired.play, opponents=OF_VERSION_1)),
    *(replace(LEVELS[name], version=1, slips=0) for name in ("easy", "gentle")),
]
VERSIONS = {level.signature: level for level in (*LEVELS.values(), *_RETIRED)}
"""Every version whose moves may have been stored."""
