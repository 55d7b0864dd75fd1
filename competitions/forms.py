import re
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from competitions import names
from competitions.limits import EARLIEST_YEAR, MEMBERS_PER_CLUB, MOST_ROUNDS
from competitions.models import USUAL_ROUNDS, Member, Night, Where
from competitions.nights.results import Score
from games.calls.forms import FOR_TWO
from games.engine.rules import STANDARD, Rules
from games.matches import LENGTHS

NOBODY = "nobody"


def could_be_meant(day: date) -> None:
    """A slip in the year would put a night in the wrong season."""
    if day.year < EARLIEST_YEAR or day > timezone.localdate() + timedelta(days=366):
        raise forms.ValidationError(f"That date is in the year {day.year}. Please check it.")


def _checked(typed: str) -> str:
    try:
        return names.typed_name(typed)
    except names.BadName as why:
        raise forms.ValidationError(str(why)) from None


class NameField(forms.CharField):
    def __init__(self, label: str, longest: int = names.LONGEST_NAME) -> None:
        widget = forms.TextInput({"autocomplete": "off", "dir": "auto"})
        super().__init__(label=label, max_length=longest, widget=widget)

    def clean(self, value: Any) -> str:
        # A stored name may break a newer rule, and that must not stop its other changes.
        return str(value) if value and value == self.initial else _checked(super().clean(value))


class DateField(forms.DateField):
    """The browser fills in its own today, which in the evening is often not the server's."""

    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class NewcomerForm(forms.Form):
    called = NameField("Your name")
    at_the_table = forms.BooleanField(required=False, initial=True)


class NewClubForm(NewcomerForm):
    name = NameField("The club’s name")


class RenameForm(forms.Form):
    name = NameField("Name")


class SeasonForm(RenameForm):
    starts = DateField(required=False, validators=[could_be_meant])


class NewSeasonForm(SeasonForm):
    today = DateField(required=False, validators=[could_be_meant])
    seen = forms.IntegerField(required=False)


class ClaimForm(forms.Form):
    number = forms.IntegerField()
    agree = forms.BooleanField(required=False)


class NamesForm(forms.Form):
    names = forms.CharField(
        max_length=MEMBERS_PER_CLUB * names.LONGEST_NAME,
        error_messages={"required": "Type a name first."},
    )
    guests = forms.BooleanField(required=False)

    def clean_names(self) -> list[str]:
        typed = filter(str.strip, re.split(r"[,;\t\r\n]", self.cleaned_data["names"]))
        return list(map(_checked, typed))


class MemberForm(forms.Form):
    name = NameField("Name")
    is_organiser = forms.BooleanField(required=False)
    is_guest = forms.BooleanField(required=False)

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data)
        self.fields["name"].initial = member.name


class NightForm(forms.Form):
    date = DateField(validators=[could_be_meant])
    where = forms.ChoiceField(
        choices=[(each.value, each.label) for each in (Where.BOARDS, Where.HERE)],
        error_messages={"required": "Choose where the games are played."},
    )
    rounds = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, initial=USUAL_ROUNDS)
    rules = forms.ChoiceField(label="The game", choices=FOR_TWO)
    playoffs = forms.BooleanField(required=False)
    best_of = forms.TypedChoiceField(
        label="Each tie",
        choices=[(1, "One game"), *((games, f"Best of {games}") for games in LENGTHS)],
        coerce=int,
        initial=3,
    )
    unrated = forms.BooleanField(required=False)

    @classmethod
    def like(cls, last: Night | None) -> "NightForm":
        if last is None:
            return cls()
        kept = {"where": last.where, "rules": last.rules, "rounds": last.rounds}
        unrated = last.is_here and last.rules == STANDARD.name and not last.rated
        return cls(
            initial=kept
            | {"playoffs": bool(last.best_of), "best_of": last.best_of or 3, "unrated": unrated}
        )

    def night(self) -> Night:
        chosen = self.cleaned_data
        could_be_rated = (chosen["where"], chosen["rules"]) == (Where.HERE, STANDARD.name)
        return Night(
            **{name: chosen[name] for name in ("date", "where", "rounds", "rules")},
            best_of=chosen["best_of"] * chosen["playoffs"],
            rated=could_be_rated and not chosen["unrated"],
        )


class LastRoundForm(forms.Form):
    last = forms.IntegerField()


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
