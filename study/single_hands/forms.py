"""Which practice or daily hand an address asks for."""

from django import forms

from games.bots.levels import LEVELS
from study.single_hands import daily


class PracticeForm(forms.Form):
    seed = forms.CharField(
        max_length=200,
        required=False,
        strip=False,
        error_messages={"max_length": "A deal’s name can be any text of up to 200 characters."},
    )
    level = forms.ChoiceField(
        choices=[(name, level.label) for name, level in LEVELS.items()],
        required=False,
        error_messages={"invalid_choice": f"The levels are {', '.join(LEVELS)}."},
    )


class DailyForm(forms.Form):
    date = forms.DateField(
        input_formats=["%Y-%m-%d"], error_messages={"invalid": "Write the date like 2030-01-31."}
    )
    utc_offset = forms.IntegerField(
        min_value=daily.FURTHEST_WEST, max_value=daily.FURTHEST_EAST, required=False
    )
