"""Uploading a results file, as an organiser's browser does."""

import re

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.stored_games import client_of


class Preview:
    """The page that a file leads to."""

    def __init__(self, organiser, contents, date="2026-01-06", **chosen):
        saved = contents if isinstance(contents, bytes) else contents.encode()
        self.client = client_of(organiser.player)
        self.address = f"/clubs/{organiser.club_id}/upload"
        self.fields = {"date": date}
        self.send(file=SimpleUploadedFile("night.csv", saved), **chosen)

    def send(self, **changes):
        self.response = self.client.post(self.address, self.fields | changes, follow=True)
        self.text = self.response.text
        self.fields |= {name: changes[name] for name in changes.keys() - {"file", "store"}}
        self.fields |= dict(re.findall(r'name="(kept)" value="(.*?)"', self.text))
        self.button = dict(re.findall(r'name="(store)" value="(.*?)"', self.text))
        return self

    def confirm(self, **changes):
        return self.send(**self.button | changes)


def upload(organiser, contents, date="2026-01-06", **chosen):
    """The page that they end on."""
    preview = Preview(organiser, contents, date, **chosen)
    return (preview.confirm() if preview.button else preview).response
