"""Making and reading results files, and uploading one as an organiser's browser does."""

import html
import io
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from xlsxwriter import Workbook

from competitions.files import results_file
from tests.support.stored_games import client_of


def reading(contents, encoding=None, **choices):
    saved = contents if isinstance(contents, bytes) else contents.encode()
    return results_file.read(results_file.opened(saved, encoding), results_file.Choices(**choices))


def read(contents, encoding=None):
    """A file's only night."""
    [night] = reading(contents, encoding).nights
    return night


def workbook(sheets, hidden=()):
    """Each sheet is rows of values, or CSV. A tuple is a formula and its saved value."""
    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True, "default_date_format": "d/m/yy"}) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            if isinstance(rows, str):
                rows = [line.split(",") for line in rows.splitlines()]
            for y, row in enumerate(rows):
                for x, value in enumerate(row):
                    if isinstance(value, tuple):
                        page.write_formula(y, x, value[0], None, value[1])
                    else:
                        page.write(y, x, value)
            if name in hidden:
                page.hide()
    return saved.getvalue()


class Preview:
    """The page that a file leads to."""

    def __init__(self, organiser, contents, date="2026-01-06", **chosen):
        saved = contents if isinstance(contents, bytes) else contents.encode()
        self.client = client_of(organiser.player)
        self.address = f"/clubs/{organiser.club_id}/upload"
        self.fields = {"date": date} if date else {}
        self.send(file=SimpleUploadedFile("night.csv", saved), **chosen)

    def send(self, **changes):
        self.response = self.client.post(self.address, self.fields | changes, follow=True)
        self.text = self.response.text
        self.fields |= {name: changes[name] for name in changes.keys() - {"file", "store"}}
        self.fields |= dict(re.findall(r'name="(kept)" value="(.*?)"', self.text))
        self.button = dict(re.findall(r'name="(store)" value="(.*?)"', self.text))
        return self

    def field(self, label):
        """The name of the one whose label begins so."""
        labels = re.findall(r'<label for="(?:id_)?(.*?)">(.*?)</label>', self.text)
        texts = ((name, html.unescape(re.sub("<.*?>", "", words))) for name, words in labels)
        return next(name for name, words in texts if words.startswith(label))

    def confirm(self, **changes):
        return self.send(**self.button | changes)


def upload(organiser, contents, date="2026-01-06", **chosen):
    """The page that they end on."""
    preview = Preview(organiser, contents, date, **chosen)
    return (preview.confirm() if preview.button else preview).response
