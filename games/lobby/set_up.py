"""The choices that a game is started with, and which of them go together."""

from dataclasses import dataclass, replace
from typing import Any, Self

from games.calls.forms import FORMS
from games.engine.rules import RULES, STANDARD, Rules
from games.formats import SLOW
from games.matches import Match
from games.models import Game


@dataclass(frozen=True, slots=True)
class SetUp:
    rules: Rules = STANDARD
    match: Match | None = None
    slow: bool = False  # if it is in a private room

    @classmethod
    def of(cls, game: Game) -> Self:
        rules = replace(RULES[game.rules], muggins=game.muggins)
        return cls(rules, game.match and replace(game.match, played=()), game.kind is SLOW)

    @property
    def columns(self) -> dict[str, Any]:
        """Of a game that is started so."""
        match = self.match or Match(best_of=1)
        form = {"rules": self.rules.name, "muggins": self.rules.muggins}
        return form | {"best_of": match.best_of, "skunk_is_two": match.skunk_is_two}


def not_offered(rules: Rules) -> dict[str, str]:
    """Why the form can't have each option that it can't, by the set-up page's name for it."""
    form = FORMS[rules.name].label
    conditions = {
        "muggins": (rules.seats == 2, f"{form} has no muggins, which is for two players."),
        "best_of": (rules.sides == 2, f"{form} has no matches, which are between two sides."),
    }
    return {option: why for option, (is_offered, why) in conditions.items() if not is_offered}


USUAL = SetUp()
