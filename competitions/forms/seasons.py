from datetime import date, timedelta

from django import forms

from competitions.forms.fields import DateField, NameField, could_be_meant
from competitions.limits import NIGHTS_PER_SEASON
from competitions.models import Season
from competitions.seasons.counting import ALL, BEST, TWELVE, BadCounting, Counting

USUAL_BEST = 20


def _is_in_reach(day: date) -> None:
    """A season may end a year after the furthest day on which one can start."""
    could_be_meant(day - timedelta(days=366) if day > date(2000, 1, 1) else day)


class TodayForm(forms.Form):
    today = DateField(required=False, validators=[could_be_meant])


class SeasonForm(TodayForm):
    name = NameField("Its name")
    starts = DateField(label="First day", required=False, validators=[could_be_meant])
    ends = DateField(label="Last day, if you know it", required=False, validators=[_is_in_reach])
    way = forms.ChoiceField(choices=[(way, way) for way in (ALL, TWELVE, BEST)], required=False)
    best = forms.IntegerField(
        label="How many nights count", required=False, min_value=1, max_value=NIGHTS_PER_SEASON
    )
    by_pegs = forms.BooleanField(required=False)

    @classmethod
    def of(cls, season: Season) -> "SeasonForm":
        way, best = season.counting.way, season.counting.best or USUAL_BEST
        kept = {name: getattr(season, name) for name in ("name", "starts", "ends", "by_pegs")}
        return cls(initial=kept | {"way": way, "best": best})

    @classmethod
    def after(cls, last: Season | None) -> "SeasonForm":
        """A new one is ranked as the last was, and follows straight on from it."""
        last = last or Season()
        starts = last.ends and last.ends + timedelta(days=1)
        form = cls.of(Season(starts=starts, counts=last.counts, by_pegs=last.by_pegs))
        form.fields["starts"].widget.attrs["data-today"] = True
        return form

    def clean(self) -> None:
        if self.errors:
            return
        chosen = self.cleaned_data
        way = chosen["way"] or ALL
        if way == BEST and not chosen["best"]:
            raise forms.ValidationError({"best": "Say how many nights count."})
        try:
            name = f"{BEST}:{chosen['best']}" if way == BEST else way
            counts = Counting.named(name, by_pegs=chosen["by_pegs"]).name
        except BadCounting as why:
            raise forms.ValidationError(str(why)) from None
        kept = {name: chosen[name] for name in ("name", "starts", "ends", "by_pegs")}
        chosen["season"] = season = Season(counts=counts, **kept)
        if season.span[1] < season.span[0]:
            raise forms.ValidationError({"ends": "The last day is before the first."})
