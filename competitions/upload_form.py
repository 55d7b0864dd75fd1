from django import forms

from competitions import results_file
from competitions.forms import DateField
from competitions.results_file import Results
from competitions.spreadsheet import LARGEST, Unreadable


class UploadForm(forms.Form):
    date = DateField(label="The night’s date")
    file = forms.FileField(label="Its results, as CSV")

    def clean_file(self) -> Results:
        try:
            return results_file.read(self.cleaned_data["file"].read(LARGEST + 1))
        except Unreadable as why:
            raise forms.ValidationError(f"{why} Nothing was stored.") from None
