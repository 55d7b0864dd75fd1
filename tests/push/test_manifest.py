import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts_anon.models import Player

pytestmark = pytest.mark.django_db


def test_the_manifest_has_what_a_browser_needs_to_install_the_site(client):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    response = client.get("/manifest.webmanifest")
    assert response["Content-Type"] == "application/manifest+json"
    wanted = {"name": "Fifteen Two", "start_url": "/", "scope": "/", "display": "standalone"}
    assert response.json().items() >= wanted.items()
    assert not Player.objects.exists()


def test_its_icons_are_the_sizes_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        picture = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_the_service_worker_is_checked_every_time_and_sent_only_when_it_has_changed(client):
    response = client.get("/service-worker.js")
    assert response["Cache-Control"] == "no-cache"
    assert not response.cookies
    again = client.get("/service-worker.js", headers={"If-None-Match": response["ETag"]})
    assert again.status_code == 304
