from django import forms
from django.forms.renderers import Jinja2
from django.utils.text import slugify

from accounts_anon.models import Back, Board, Player, Size
from accounts_anon.spelling import key_of


class SettingForm(forms.ModelForm[Player]):
    default_renderer = Jinja2()  # It is quicker, and every table's page has all of these forms.


class NameForm(SettingForm):
    class Meta:
        model = Player
        fields = ["name"]
        widgets = {"name": forms.TextInput({"autocomplete": "nickname", "dir": "auto"})}
        error_messages = {"name": {"required": "A name can’t be empty."}}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.instance.hidden_name and key_of(name) == key_of(self.instance.hidden_name):
            raise forms.ValidationError("The site’s operator hid that name. Please choose another.")
        return name


class SeedWordsForm(SettingForm):
    class Meta:
        model = Player
        fields = ["seed_words"]
        widgets = {"seed_words": forms.TextInput({"autocomplete": "off"})}

    def clean_seed_words(self) -> str:
        words: str = self.cleaned_data["seed_words"]
        if words and not slugify(words):
            raise forms.ValidationError("These words can only use the letters a to z and digits.")
        return words


class PreferencesForm(SettingForm):
    size = forms.ChoiceField(choices=Size, required=False, widget=forms.RadioSelect)
    board = forms.ChoiceField(choices=Board, required=False, widget=forms.RadioSelect)
    back = forms.ChoiceField(choices=Back, required=False, widget=forms.RadioSelect)

    class Meta:
        model = Player
        fields = [
            "pace",
            "size",
            "board",
            "back",
            "auto_go",
            "tap_twice",
            "four_colours",
            "sound",
            "self_count",
            "board_position",
        ]
        widgets = {"pace": forms.RadioSelect}

    def clean(self) -> None:
        """A choice that isn't sent stays as it is."""
        for name in ("size", "board", "back"):
            if not self.cleaned_data.get(name):
                self.cleaned_data[name] = getattr(self.instance, name)


class PrivacyForm(SettingForm):
    class Meta:
        model = Player
        fields = ["private_figures"]


class MuteForm(SettingForm):
    class Meta:
        model = Player
        fields = ["muted"]


class RecoveryForm(forms.Form):
    key = forms.CharField(
        max_length=200,
        widget=forms.Textarea(
            {"rows": 3, "autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        ),
        error_messages={
            "required": "Type the words of your key.",
            "max_length": "That is too long to be a key.",
        },
    )


class ConfirmKeyForm(forms.Form):
    key = forms.SlugField(max_length=64)


def settings_forms(player: Player) -> dict[str, forms.ModelForm[Player]]:
    """A form for each thing that saves itself, so that a mistake in one holds up no other."""
    return {
        "name": NameForm(instance=player),
        "words": SeedWordsForm(instance=player),
        "preferences": PreferencesForm(instance=player),
        "mute": MuteForm(instance=player),
    }
