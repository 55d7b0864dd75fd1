"""An upload. Until it is confirmed, the file travels in the page and is kept nowhere else."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from competitions.files import results_file, uploads
from competitions.files.spreadsheet import LARGEST, Unreadable
from competitions.forms.fields import DateField, could_be_meant
from games.calls.forms import FOR_TWO
from games.engine.rules import RULES
from web.decoding import Decoded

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


def _has_come(day: date) -> None:
    # It may be tomorrow already where the club is.
    if day > timezone.localdate() + timedelta(days=1):
        raise forms.ValidationError("That date is still to come. Please check it.")


class UploadForm(forms.Form):
    date = DateField(label="The night’s date", validators=[could_be_meant, _has_come])
    rules = forms.ChoiceField(
        label="The game", required=False, choices=[("", "To 121, unless the file says"), *FOR_TWO]
    )
    encoding = forms.ChoiceField(
        label="The file’s letters (its encoding)",
        required=False,
        choices=[("", "Let the site choose"), *ENCODINGS.items()],
    )
    file = forms.FileField(label="Its results, as CSV", required=False)
    kept = forms.CharField(required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.to_keep = ""  # the file, for the next page to send back
        self.decoded: Decoded | None = None

    @property
    def encoding_taken(self) -> str:
        """Empty for Unicode, which leaves no doubt."""
        if not self.decoded or self.decoded.is_unicode:
            return ""
        return ENCODINGS.get(self.decoded.encoding, self.decoded.encoding)

    def clean(self) -> None:
        chosen = self.cleaned_data
        if "file" in self.errors:
            return
        data = self._contents()
        if len(data) <= LARGEST:
            self.to_keep = urlsafe_b64encode(data).decode()
        try:
            self.decoded = results_file.decode(data, chosen.get("encoding"))
            form = RULES.get(chosen.get("rules", ""))
            chosen["results"] = results_file.results_in(self.decoded.text, form, uploads.MOST_ROWS)
        except Unreadable as why:
            raise forms.ValidationError(f"{why} Nothing was stored.") from None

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
