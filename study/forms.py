"""The scores and the deal, as the counter and /position both take them."""

from typing import Any

from django import forms

from games.engine.rules import STANDARD, Rules


def _score(label: str, rules: Rules = STANDARD) -> forms.IntegerField:
    wrong = f"A score is a whole number from 0 to {rules.target - 1}."
    return forms.IntegerField(
        label=label,
        min_value=0,
        max_value=rules.target - 1,
        required=False,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], wrong),
        widget=forms.NumberInput({"placeholder": "0", "inputmode": "numeric"}),
    )


class Switch(forms.CheckboxInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        """An address typed by hand may say `=0`, which a checkbox never does."""
        return data.get(name) != "0" and bool(super().value_from_datadict(data, files, name))


class PositionForm(forms.Form):
    me = _score("Your score")
    them = _score("Their score")
    dealer = forms.BooleanField(label="You deal", required=False, widget=Switch)

    def __init__(self, data: dict[str, Any], rules: Rules = STANDARD) -> None:
        super().__init__(data)
        for name in ("me", "them"):
            self.fields[name] = _score(str(self.fields[name].label), rules)
