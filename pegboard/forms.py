import re
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from accounts_anon.spelling import tidied, what_is_wrong
from pegboard.limits import LONGEST_NAME
from pegboard.models import FORMS, Result

ID = "[a-z0-9]{20}"
_EARLIEST = date(1950, 1, 1)


class _NameField(forms.CharField):
    def __init__(self, label: str, *, required: bool = False) -> None:
        widget = forms.TextInput({"autocomplete": "off", "dir": "auto", "list": "people"})
        super().__init__(label=label, required=required, max_length=LONGEST_NAME, widget=widget)

    def clean(self, value: Any) -> str:
        name = tidied(super().clean(value))
        if name and (why := what_is_wrong(name)):
            raise forms.ValidationError(why)
        return name


def _could_be_the_day(day: date) -> None:
    if not _EARLIEST <= day <= timezone.localdate() + timedelta(days=1):
        raise forms.ValidationError("No game can have been played on that day. Please check it.")


class ResultForm(forms.Form):
    """Typed in afterwards, or sent by the pegboard: who won, and how far behind the rest were."""

    id = forms.RegexField(re.compile(f"^{ID}$"), widget=forms.HiddenInput)
    opponent = _NameField("Who you played", required=True)
    winner = forms.TypedChoiceField(
        choices=[(side, side) for side in range(3)],
        coerce=int,
        error_messages={"required": "Choose who won."},
    )
    margin = forms.IntegerField(label="By how many", min_value=1)
    played_on = forms.DateField(
        label="The day",
        validators=[_could_be_the_day],
        widget=forms.DateInput({"type": "date", "data-today": True}, format="%Y-%m-%d"),
    )
    target = forms.TypedChoiceField(
        label="The game was to", choices=[(hole, hole) for hole in FORMS], coerce=int
    )
    partner = _NameField("Your partner, if you had one")
    third = _NameField("A third player, if there was one")
    other_margin = forms.IntegerField(
        label="How far behind the loser who is named last was", required=False, min_value=1
    )

    @classmethod
    def of(cls, result: Result) -> "ResultForm":
        target = result.form.target
        margins = [target - score for score in result.scores if score != target]
        names = [str(result.regular)] if result.regular else result.opponents
        initial = {"id": result.pk, "played_on": result.played_on, "partner": result.partner}
        initial |= {"target": target, "winner": str(result.scores.index(target))}
        initial |= zip(("opponent", "third"), names, strict=False)
        return cls(initial=initial | dict(zip(("margin", "other_margin"), margins, strict=False)))

    def clean(self) -> None:
        if self.errors:
            return
        said = self.cleaned_data
        if said["third"] and said["partner"]:
            self.add_error("third", "A game has a third player or partners, and not both.")
        elif said["winner"] == 2 and not said["third"]:
            self.add_error("third", "Name the third player, who won.")
        elif said["third"] and not said["other_margin"]:
            self.add_error("other_margin", "Say how far behind both losers were.")
        for name in ("margin", "other_margin"):
            if (said.get(name) or 0) > said["target"]:
                self.add_error(name, f"In a game to {said['target']}, it can’t be more than that.")

    def result(self) -> Result:
        said = self.cleaned_data
        opponents = list(filter(None, (said["opponent"], said["third"])))
        margins = [said["margin"], said["other_margin"]][: len(opponents)]
        scores = [said["target"] - margin for margin in margins]
        scores.insert(said["winner"], said["target"])
        kept = {name: said[name] for name in ("id", "played_on", "partner")}
        return Result(opponents=opponents, scores=scores, **kept)
