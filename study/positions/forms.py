"""A position in an address, and the cards chosen in it."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.calls.forms import FORMS
from games.calls.speech import capitalised
from games.engine.cards import Cards, NotationError, parse_card
from games.engine.notation import LONGEST_TEXT
from games.engine.rules import STANDARD, UnknownForm, form_named
from games.positions.position import Impossible
from games.positions.reading import Reading
from games.positions.typed import read_position
from study.forms import Switch, score_field
from web.pages import first_error

_FORMS = [(name, form.label) for name, form in FORMS.items()]
_DEALERS = [("right", "On your right"), ("left", "On your left"), ("partner", "Your partner")]
_AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


def _cards(label: str, example: str) -> forms.CharField:
    return forms.CharField(
        label=label,
        required=False,
        max_length=LONGEST_TEXT,
        error_messages={"max_length": "That is too long to be cards."},
        widget=forms.TextInput(_AS_TYPED | {"placeholder": example}),
    )


class TypedPositionForm(forms.Form):
    cards = _cards("Your cards", "5h 5c jd 2s 3s kh")
    threw = _cards("You threw", "")
    starter = _cards("Starter", "")
    play = _cards("Laid so far, by all", "")
    me = score_field("Your score")
    them = score_field("Their score")
    third = score_field("Third score")
    dealer = forms.BooleanField(label="You deal", required=False, widget=Switch)
    deals = forms.CharField(
        label="Or the dealer is",
        required=False,
        widget=forms.Select({"class": "chooser"}, _DEALERS),
    )
    rules = forms.CharField(
        label="Game", required=False, widget=forms.Select({"class": "chooser"}, _FORMS)
    )

    reading: Reading

    def clean(self) -> None:
        if self.errors:
            return
        given: dict[str, Any] = dict(self.cleaned_data)
        if "dealer" not in self.data:  # A browser sends nothing for a box that isn't ticked.
            del given["dealer"]
        try:
            given["rules"] = form_named(given["rules"] or STANDARD.name)
            self.reading = read_position(**given)
        except (Impossible, NotationError, UnknownForm) as cause:
            raise forms.ValidationError(f"{capitalised(str(cause))}.") from None

    @property
    def query(self) -> dict[str, str]:
        """For a link to this position. It names no starter that wasn't typed."""
        if not self.reading.starters:
            return self.reading.position.query
        return {name: self.data[name] for name in self.fields if self.data.get(name)}

    @property
    def cause(self) -> str:
        return first_error(self)


def cards_named(name: str, query: QueryDict) -> Cards:
    """As the felt's buttons send them. Anything else is no choice at all."""
    try:
        return tuple(map(parse_card, query.getlist(name)))
    except NotationError:
        return ()


def chosen_in(query: QueryDict) -> Cards:
    return cards_named("throw", query) or cards_named("lay", query)
