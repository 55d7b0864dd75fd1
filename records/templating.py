"""What this app's templates use."""

from games.bots.levels import DEFAULT_LEVEL, LEVELS, Level
from records.grade import STEPS


def every_step() -> list[Level]:
    return [LEVELS[name] for name in STEPS]


def step_of(level: Level) -> int:
    """From 1, the weakest. A level that has no step of its own shares Medium's."""
    return STEPS.index(level.name if level.name in STEPS else DEFAULT_LEVEL.name) + 1


FILTERS = ()
GLOBALS = [every_step, step_of]
