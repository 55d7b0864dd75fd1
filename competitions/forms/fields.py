from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from competitions import names
from competitions.limits import EARLIEST_YEAR


def could_be_meant(day: date) -> None:
    """A slip in the year would put a night in the wrong season."""
    if day.year < EARLIEST_YEAR or day > timezone.localdate() + timedelta(days=366):
        raise forms.ValidationError(f"That date is in the year {day.year}. Please check it.")


def checked_name(typed: str) -> str:
    try:
        return names.typed_name(typed)
    except names.BadName as why:
        raise forms.ValidationError(str(why)) from None


class NameField(forms.CharField):
    def __init__(self, label: str, *, required: bool = True) -> None:
        widget = forms.TextInput({"autocomplete": "off", "dir": "auto"})
        super().__init__(
            label=label, max_length=names.LONGEST_NAME, widget=widget, required=required
        )

    def clean(self, value: Any) -> str:
        # A stored name may break a newer rule, and that must not stop its other changes.
        if value and value == self.initial:
            return str(value)
        typed = super().clean(value)
        return checked_name(typed) if typed else ""


class DateField(forms.DateField):
    """With `data-today`, the browser fills in its own today, which is often not the server's."""

    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
