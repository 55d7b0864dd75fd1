"""What this app's templates use."""

from games.bots.ladder import GIVEN_AWAY
from games.bots.levels import DEFAULT_LEVEL, LEVELS, Level


def every_step() -> list[Level]:
    return [LEVELS[name] for name in GIVEN_AWAY]


def step_of(level: Level) -> int:
    """From 1, the weakest. A level that has no step of its own shares Medium's."""
    return (
        list(GIVEN_AWAY).index(level.name if level.name in GIVEN_AWAY else DEFAULT_LEVEL.name) + 1
    )


FILTERS = ()
GLOBALS = [every_step, step_of]
