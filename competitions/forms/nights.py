from typing import Any

from django import forms

from competitions.forms.fields import DateField, NameField, could_be_meant
from competitions.limits import MOST_ROUNDS, PLAYERS_PER_NIGHT
from competitions.models import USUAL_ROUNDS, Night, Season, Where
from competitions.nights.editing import may_change
from games.calls.forms import FOR_TWO
from games.engine.rules import PARTNERS, STANDARD
from games.matches import LENGTHS

ROUNDS, PLAYOFFS, KNOCKOUT = "rounds", "playoffs", "knockout"
BY_DATE, KEPT_OUT = "", "out"


class NightForm(forms.Form):
    title = NameField("A title, if it is a special event", required=False)
    date = DateField(validators=[could_be_meant])
    where = forms.ChoiceField(
        choices=[(each.value, each.label) for each in (Where.BOARDS, Where.HERE)],
        error_messages={"required": "Choose where the games are played."},
    )
    rules = forms.ChoiceField(
        label="The game", choices=[*FOR_TWO, (PARTNERS.name, "Partners, in fixed pairs")]
    )
    shape = forms.ChoiceField(
        choices=[(each, each) for each in (ROUNDS, PLAYOFFS, KNOCKOUT)], required=False
    )
    rounds = forms.IntegerField(
        label="How many rounds", min_value=1, max_value=MOST_ROUNDS, required=False
    )
    playoff_size = forms.IntegerField(
        label="How many go to the playoffs, if not the top quarter",
        min_value=2,
        max_value=PLAYERS_PER_NIGHT,
        required=False,
    )
    best_of = forms.TypedChoiceField(
        label="Each tie",
        choices=[(1, "One game"), *((games, f"Best of {games}") for games in LENGTHS)],
        coerce=int,
    )
    consolation = forms.BooleanField(required=False)
    unrated = forms.BooleanField(required=False)

    @classmethod
    def like(cls, last: Night | None) -> "NightForm":
        form = cls(
            initial=_as_typed(last or Night(where=Where.BOARDS)) | {"title": "", "date": None}
        )
        form.fields["date"].widget.attrs["data-today"] = True
        return form

    def clean(self) -> None:
        chosen = self.cleaned_data
        if not self.errors and chosen["shape"] != KNOCKOUT and not chosen["rounds"]:
            self.add_error("rounds", "Say how many rounds there are.")

    def night(self) -> Night:
        chosen = self.cleaned_data
        has_ties = chosen["shape"] in (PLAYOFFS, KNOCKOUT)
        could_be_rated = (chosen["where"], chosen["rules"]) == (Where.HERE, STANDARD.name)
        return Night(
            **{name: chosen[name] for name in ("title", "date", "where", "rules")},
            rounds=0 if chosen["shape"] == KNOCKOUT else chosen["rounds"],
            best_of=chosen["best_of"] * has_ties,
            playoff_size=chosen["playoff_size"] if chosen["shape"] == PLAYOFFS else None,
            consolation=chosen["consolation"] and has_ties,
            rated=could_be_rated and not chosen["unrated"],
        )


class ChangeNightForm(NightForm):
    """A field for what can no longer change is disabled, and isn't shown."""

    season = forms.ChoiceField(label="Its season", required=False)

    def __init__(self, night: Night, seasons: list[Season], data: Any) -> None:
        chosen = (night.season_id or KEPT_OUT) if night.season_was_chosen else BY_DATE
        super().__init__(data, initial=_as_typed(night) | {"season": chosen})
        self._seasons = {str(each.pk): each for each in seasons}
        named = [(BY_DATE, "The season of its date"), *self._seasons.items()]
        self.fields["season"].choices = [*named, (KEPT_OUT, "None: keep it out")]  # type: ignore[attr-defined]
        self._open = may_change(night)
        if night.is_a_knockout and night.has_started:
            self.fields["shape"].disabled = True
        for name, field in self.fields.items():
            choice = {"shape": "best_of", "unrated": "rated", "season": "date"}.get(name, name)
            field.disabled |= choice not in self._open

    def choices(self) -> dict[str, object]:
        return {name: each for name, each in self.night().choices.items() if name in self._open}

    def chosen_season(self) -> Season | None:
        return self._seasons.get(self.cleaned_data["season"])


def _as_typed(night: Night) -> dict[str, object]:
    return night.choices | {
        "where": Where.HERE if night.is_here else Where.BOARDS,
        "shape": KNOCKOUT if night.is_a_knockout else PLAYOFFS if night.best_of else ROUNDS,
        "rounds": night.rounds or USUAL_ROUNDS,
        "best_of": night.best_of or LENGTHS[0],
        "unrated": night.is_here and night.rules == STANDARD.name and not night.rated,
    }


class LastRoundForm(forms.Form):
    last = forms.IntegerField()


class PairForm(forms.Form):
    one = forms.IntegerField(error_messages={"required": "Choose both partners."})
    other = forms.IntegerField(error_messages={"required": "Choose both partners."})


class SplitForm(forms.Form):
    split = forms.IntegerField()
