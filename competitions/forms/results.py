from typing import Any

from django import forms

from competitions.honours import BIG_HANDS
from competitions.nights.results import Score
from games.engine.rules import Rules

NOBODY = "nobody"


class BigHandForm(forms.Form):
    person = forms.IntegerField(error_messages={"required": "Choose who had the hand."})
    points = forms.TypedChoiceField(choices=[(each, each) for each in BIG_HANDS], coerce=int)
    take_back = forms.BooleanField(required=False)
    seen = forms.CharField(required=False)


class ResultForm(forms.Form):
    """With no `rules` it is for a playoff tie, which has only a winner."""

    winner = forms.ChoiceField(
        choices=[(each, each) for each in ("0", "1", NOBODY)],
        error_messages={"required": "Choose who won."},
    )
    losers_score = forms.IntegerField(label="The loser’s score", required=False, min_value=0)
    spread = forms.IntegerField(label="Or the spread", required=False, min_value=1)
    given_up = forms.BooleanField(required=False)
    confirms = forms.BooleanField(required=False)

    def __init__(self, rules: Rules | None, data: Any, *, by_an_organiser: bool) -> None:
        super().__init__(data)
        self.rules = rules
        self.fields["given_up"].disabled = not by_an_organiser
        for name in ("losers_score", "spread"):
            self.fields[name].widget.attrs["inputmode"] = "numeric"

    def clean(self) -> None:
        if self.errors:
            return
        chosen = self.cleaned_data
        if chosen["winner"] == NOBODY:
            chosen["score"] = Score(None)
        elif self.rules is None:
            chosen["score"] = Score(int(chosen["winner"]))
        else:
            spread = self._spread(self.rules.target)
            skunk = bool(self.rules.skunks(self.rules.target - spread)) and not chosen["given_up"]
            chosen["score"] = Score(int(chosen["winner"]), spread, skunk)

    def _spread(self, target: int) -> int:
        score, spread = self.cleaned_data["losers_score"], self.cleaned_data["spread"]
        if score is None and spread is None:
            raise forms.ValidationError("Enter the loser’s score, or the spread.")
        if score is not None and score >= target:
            raise forms.ValidationError(f"The loser’s score must be less than {target}.")
        if spread is not None and spread > target:
            raise forms.ValidationError(f"A spread can’t be more than {target}.")
        if score is not None and spread not in (None, target - score):
            raise forms.ValidationError(
                f"A score of {score} is a spread of {target - score}, not {spread}. Enter just one."
            )
        return int(spread or target - score)
