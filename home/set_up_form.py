"""Reading the set-up page's choices, from its form or from an address."""

from dataclasses import replace
from typing import Any

from django import forms

from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.calls.speech import listed
from games.engine.rules import RULES, STANDARD, UnknownForm, form_named
from games.lobby.set_up import SetUp, not_offered
from games.matches import LENGTHS, Match

USUAL = {
    "rules": STANDARD.name,
    "muggins": 0,
    "best_of": 1,
    "skunks": 0,
    "slow": 0,
    "level": DEFAULT_LEVEL.name,
}
_YES_OR_NO = {"1": 1, "on": 1, "true": 1, "yes": 1, "0": 0, "off": 0, "false": 0, "no": 0}


class _Choice(forms.CharField):
    """One of the keys of `meanings`, in any letter case; or nothing."""

    def __init__(self, meanings: dict[str, Any], refusal: str) -> None:
        super().__init__(required=False)
        self.meanings, self.refusal = meanings, refusal

    def clean(self, value: Any) -> Any:
        text = super().clean(value).lower()
        if text and text not in self.meanings:
            raise forms.ValidationError(self.refusal)
        return self.meanings.get(text)


class SetUpForm(forms.Form):
    rules = forms.CharField(required=False)
    muggins = _Choice(_YES_OR_NO, "Muggins is 1 for on, or 0 for off.")
    best_of = _Choice(
        {str(games): games for games in (1, *LENGTHS)},
        f"A match is the best of {listed(list(map(str, LENGTHS)), last=' or ')} games.",
    )
    skunks = _Choice(_YES_OR_NO, "Skunks is 1 if a skunk counts as two games, or else 0.")
    slow = _Choice(_YES_OR_NO, "Slow is 1 for a slow game, or 0 for a live one.")
    level = _Choice({name: name for name in LEVELS}, f"The levels are {', '.join(LEVELS)}.")

    def clean_rules(self) -> str:
        try:
            return form_named(self.cleaned_data["rules"] or STANDARD.name).name
        except UnknownForm as unknown:
            raise forms.ValidationError(f"{unknown}.") from None

    def clean(self) -> None:
        chosen = self.choices
        for option, why in not_offered(RULES[chosen["rules"]]).items():
            if chosen[option] != USUAL[option]:
                self.add_error(option, why)
        if self.choices["slow"] and self.choices["muggins"]:
            self.add_error("muggins", "A slow game has no muggins.")

    @property
    def choices(self) -> dict[str, Any]:
        """With the usual in place of any that is wrong or missing."""
        return USUAL | {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def set_up(self) -> SetUp:
        chosen = self.choices
        rules = replace(RULES[chosen["rules"]], muggins=bool(chosen["muggins"]))
        match = Match(chosen["best_of"], skunk_is_two=bool(chosen["skunks"]))
        return SetUp(rules, match if match.best_of > 1 else None, bool(chosen["slow"]))
