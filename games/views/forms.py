from django import forms

from games.bots.levels import LEVELS


class LevelForm(forms.Form):
    level = forms.ChoiceField(
        choices=[(name, level.label) for name, level in LEVELS.items()],
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of the levels."),
    )


class JoinForm(forms.Form):
    code = forms.CharField(
        error_messages={"required": "Type the four letters that your friend gave you."},
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        """The code alone, even if the whole link was pasted."""
        return str(self.cleaned_data["code"]).rpartition("/r/")[2]
