"""What each form is called, and the line that explains it."""

from typing import NamedTuple

from games.calls.speech import capitalised
from games.engine.rules import RULES


class Form(NamedTuple):
    label: str
    about: str


FORMS = {
    "standard": Form("Standard", "Two players, six cards each, first to 121."),
    "short": Form("Game to 61", "The standard game, in half the time."),
    "five-card": Form("Five-card", "The original: two players keep three cards each, to 61."),
    "three-handed": Form("Three-handed", "Three players, each for themselves, to 121."),
    "partners": Form("Partners", "Two against two, sitting opposite and pegging together, to 121."),
}
FOR_TWO = [(name, FORMS[name].label) for name, rules in RULES.items() if rules.seats == 2]


def kind_of_game(form: str, *, muggins: bool, best_of: int = 1) -> str:
    """Only what sets it apart from the usual one.

    >>> kind_of_game("five-card", muggins=True, best_of=3), kind_of_game("standard", muggins=True)
    ('Five-card, muggins, best of 3', 'Muggins')
    """
    label = FORMS[form].label * (form != "standard")
    words = (label, "muggins" * muggins, f"best of {best_of}" * (best_of > 1))
    return capitalised(", ".join(filter(None, words)))
