import re
from typing import Any

from django import forms
from django.http import HttpRequest

from games.bots.levels import LEVELS
from games.engine.rules import STANDARD, Rules
from games.lobby import codes
from games.models import GAME_ID
from games.study import daily

_LEVELS = [(name, level.label) for name, level in LEVELS.items()]


def press_of(request: HttpRequest) -> str:
    """The lobby's name for a press of one of its buttons, which is the same if it comes twice."""
    press = request.POST.get("press", "")
    return press if re.fullmatch("[0-9a-f]{32}", press) else ""


class LevelForm(forms.Form):
    level = forms.ChoiceField(
        choices=_LEVELS,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of the levels."),
    )


class JoinForm(forms.Form):
    code = forms.CharField(
        max_length=2000,
        error_messages=dict.fromkeys(
            ["required", "max_length"], "Type the four letters that your friend gave you."
        ),
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        """The code alone, or a game's id, even if a whole message was pasted."""
        typed: str = self.cleaned_data["code"]
        found = codes.find_in(typed) or set(re.findall(f"/g/{GAME_ID}", typed))
        if len(found) > 1:
            raise forms.ValidationError("There is more than one room there. Type just its code.")
        return found.pop() if found else codes.tidy(typed)


class PracticeForm(forms.Form):
    seed = forms.CharField(
        max_length=200,
        required=False,
        strip=False,
        error_messages={"max_length": "A seed can be any text of up to 200 characters."},
    )
    level = forms.ChoiceField(
        choices=_LEVELS,
        required=False,
        error_messages={"invalid_choice": f"The levels are {', '.join(LEVELS)}."},
    )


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


class DailyForm(forms.Form):
    date = forms.DateField(
        input_formats=["%Y-%m-%d"], error_messages={"invalid": "Write the date like 2030-01-31."}
    )
    utc_offset = forms.IntegerField(
        min_value=daily.FURTHEST_WEST, max_value=daily.FURTHEST_EAST, required=False
    )
