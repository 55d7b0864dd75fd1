import re

from django import forms

from games.bots.levels import LEVELS
from games.lobby import codes
from games.models import GAME_ID


class LevelForm(forms.Form):
    level = forms.ChoiceField(
        choices=[(name, level.label) for name, level in LEVELS.items()],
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
