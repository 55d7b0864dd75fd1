from datetime import timedelta

from django import forms
from django.utils import timezone

from competitions.forms.fields import DateField, NameField, could_be_meant
from competitions.models import Club
from duplicate.limits import GAMES_PER_NIGHT
from duplicate.models import DuplicateNight
from games.bots.levels import LEVELS
from games.calls.forms import FORMS
from games.engine.rules import SHORT, STANDARD

_CHOOSER = forms.Select({"class": "chooser"})


class DayForm(forms.Form):
    date = forms.DateField(input_formats=["%Y-%m-%d"])


class InvitingForm(forms.Form):
    regular = forms.IntegerField(min_value=1, max_value=10**18, required=False)
    club = forms.IntegerField(min_value=1, max_value=10**18, required=False)


class NightForm(forms.Form):
    title = NameField("A title, if it is a special event", required=False)
    date = DateField(validators=[could_be_meant])
    games = forms.IntegerField(
        label="How many games", min_value=1, max_value=GAMES_PER_NIGHT, initial=3
    )
    rules = forms.ChoiceField(
        label="The game",
        choices=[(form.name, FORMS[form.name].label) for form in (SHORT, STANDARD)],
        widget=_CHOOSER,
    )
    level = forms.ChoiceField(
        label="Everyone plays against",
        choices=[(name, level.label) for name, level in LEVELS.items()],
        initial="hard",
        widget=_CHOOSER,
    )
    hours = forms.TypedChoiceField(
        label="Members have",
        choices=[(4, "Four hours, to play at once"), (7 * 24, "A week, to play when they like")],
        coerce=int,
        widget=_CHOOSER,
    )
    counts_in_season = forms.BooleanField(required=False)

    def night(self, club: Club) -> DuplicateNight:
        chosen = {name: self.cleaned_data[name] for name in ("title", "date", "counts_in_season")}
        closes_at = timezone.now() + timedelta(hours=self.cleaned_data["hours"])
        return DuplicateNight(club=club, closes_at=closes_at, **chosen)
