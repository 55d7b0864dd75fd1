"""What this app's templates use."""

from games.bots.ladder import GIVEN_AWAY
from games.bots.levels import LEVELS, Level


def every_step() -> list[Level]:
    return [LEVELS[name] for name in GIVEN_AWAY]


FILTERS = ()
GLOBALS = [every_step]
