"""An upload's form. It reads the file as far as it can, and asks for whatever that leaves open."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone

from competitions import names
from competitions.files import dating, results_file
from competitions.files.headings import TO_CHOOSE
from competitions.files.results_file import Choices, File, Reading
from competitions.files.spreadsheet import LARGEST, Unreadable
from competitions.files.tables import Columns, key_for
from competitions.forms.fields import DateField, could_be_meant
from competitions.limits import EARLIEST_YEAR
from games.calls.forms import FOR_TWO
from games.engine.rules import RULES

ENCODINGS = {
    "utf_8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (Macintosh)",
    "cp850": "Western European (MS-DOS)",
    "cp1250": "Central European (Windows-1250)",
    "mac_latin2": "Central European (Macintosh)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
}
_COLUMN = re.compile(r"column-(?P<table>\w+)-(?P<number>[0-9]{1,3})")
_ORDERS = (
    ("", "Choose"),
    (dating.DAY_FIRST, "Day first: 6/1 is 6 January"),
    (dating.MONTH_FIRST, "Month first: 6/1 is June 1"),
)


class UploadForm(forms.Form):
    file = forms.FileField(label="Your spreadsheet", required=False)
    kept = forms.CharField(required=False)
    kept_name = forms.CharField(required=False)
    date = DateField(label="The night’s date", required=False, validators=[could_be_meant])
    order = forms.ChoiceField(label="How the dates are written", required=False, choices=_ORDERS)
    year = forms.IntegerField(
        label="The year of the file’s first night", required=False, min_value=EARLIEST_YEAR
    )
    rules = forms.ChoiceField(
        label="The game", required=False, choices=[("", "To 121, unless the file says"), *FOR_TWO]
    )
    encoding = forms.ChoiceField(
        label="The file’s letters (its encoding)",
        required=False,
        choices=[("", "Let the site choose"), *ENCODINGS.items()],
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.to_keep = self.file_name = ""  # for the next page to send back
        self.opened: File | None = None
        self.choices = Choices()
        self.reading: Reading | None = None
        self.asked: list[str] = []  # the fields without which the nights have no dates

    @property
    def encoding_taken(self) -> str:
        """Empty for Unicode, which leaves no doubt."""
        decoded = self.opened and self.opened.decoded
        if not decoded or decoded.is_unicode:
            return ""
        return ENCODINGS.get(decoded.encoding, decoded.encoding)

    @property
    def is_answered(self) -> bool:
        return self.is_valid() and all(self.cleaned_data[name] for name in self.asked)

    def clean_year(self) -> int | None:
        year: int | None = self.cleaned_data["year"]
        if year and year > timezone.localdate().year + 1:
            raise forms.ValidationError("That year is still to come. Please check it.")
        return year

    def clean(self) -> None:
        chosen = self.cleaned_data
        if "file" in self.errors:
            return
        data = self._contents()
        name = chosen["file"].name if chosen["file"] else chosen.get("kept_name", "")
        self.file_name = names.tidied(name[: names.LONGEST_NAME])[: names.LONGEST_NAME] or "A file"
        if len(data) <= LARGEST:
            self.to_keep = urlsafe_b64encode(data).decode()
        try:
            self.opened = results_file.opened(data, chosen.get("encoding"))
            self.choices = Choices(
                RULES.get(chosen.get("rules", "")),
                chosen.get("order"),
                chosen.get("year"),
                self._columns(),
                [e.name for e in self.opened.pages if f"skip-{key_for(e.name)}" in self.data],
            )
            self.reading = results_file.read(self.opened, self.choices)
        except Unreadable as why:
            raise forms.ValidationError(f"{why} Nothing was stored.") from None
        self._ask_for_dates(self.reading)

    def _columns(self) -> Columns:
        columns: dict[str, dict[int, str]] = defaultdict(dict)
        for name in self.data:
            if (found := _COLUMN.fullmatch(name)) and self.data[name] in ("", *TO_CHOOSE):
                columns[found["table"]][int(found["number"])] = self.data[name]
        return columns

    def _ask_for_dates(self, reading: Reading) -> None:
        nights, calendar = reading.nights, reading.calendar
        if len(nights) == 1 and (self["date"].data or calendar.yearless or not nights[0].date):
            self.asked, nights[0].date = ["date"], self.cleaned_data.get("date")
            return
        self.asked = ["order"] * bool(calendar.either_way) + ["year"] * bool(calendar.yearless)
        for night in nights:
            if not night.date:
                which = night.called or night.sheet or f"the night at row {night.row}"
                if night.sheet not in which:
                    which += f", on {night.sheet}"
                name = f"date-{key_for((night.sheet, night.called))}"
                night.date = self._date(name, f"The date of {which}")
        nights.sort(key=lambda each: each.date or date.max)

    def _date(self, name: str, label: str) -> Any:
        if name not in self.fields:
            self.fields[name] = DateField(label=label, required=False, validators=[could_be_meant])
            self.asked.append(name)
            try:
                self.cleaned_data[name] = self.fields[name].clean(self.data.get(name))
            except forms.ValidationError as why:
                self.add_error(name, why)
        return self.cleaned_data.get(name)

    def _contents(self) -> bytes:
        if file := self.cleaned_data.get("file"):
            return bytes(file.read(LARGEST + 1))
        try:
            kept = urlsafe_b64decode(self.cleaned_data.get("kept", ""))
        except ValueError:
            kept = b""
        if not kept:
            raise forms.ValidationError("Choose the file first.")
        return kept
