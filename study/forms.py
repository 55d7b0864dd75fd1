"""The scores and the deal, as the counter and /position both take them."""

from typing import Any

from django import forms

from games.engine.rules import Rules


def score_field(
    label: str, wrong: str = "A score is a whole number.", **bounds: Any
) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        required=False,
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], wrong),
        widget=forms.NumberInput({"placeholder": "0", "inputmode": "numeric"}),
        **bounds,
    )


class Switch(forms.CheckboxInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        """An address typed by hand may say `=0`, which a checkbox never does."""
        return data.get(name) != "0" and bool(super().value_from_datadict(data, files, name))


class PositionForm(forms.Form):
    dealer = forms.BooleanField(label="You deal", required=False, widget=Switch)

    def __init__(self, data: dict[str, Any], rules: Rules) -> None:
        super().__init__(data)
        wrong = f"A score is a whole number from 0 to {rules.target - 1}."
        for name, label in (("me", "Your score"), ("them", "Their score")):
            self.fields[name] = score_field(label, wrong, min_value=0, max_value=rules.target - 1)
