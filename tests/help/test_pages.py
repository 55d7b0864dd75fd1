import re
from datetime import timedelta

import pytest

from help.topics import GUIDE, TOPICS

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]

PAGES = ["/help", "/help/clubs", *(f"/help/{name}" for name in TOPICS | GUIDE)]


def links_on(client, path):
    page = client.get(path)
    assert page.status_code == 200
    return re.findall(r'<a [^>]*href="([^"]+)"', page.text)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_opens_and_its_links_lead_somewhere(client, path):
    for link in links_on(client, path):
        address, _, anchor = link.partition("#")
        target = client.get(address, follow=True)
        assert target.status_code == 200, link
        assert not anchor or f'id="{anchor}"' in target.text, link


def test_the_contents_list_every_topic(client):
    assert set(PAGES[1:]) <= {*links_on(client, "/help"), *links_on(client, "/help/clubs")}


@pytest.mark.parametrize("path", ["/", "/rules", "/me"])
def test_the_foot_of_a_page_links_to_it(client, path):
    assert "/help" in links_on(client, path)


@pytest.mark.parametrize("name", ["nothing", "base"])
def test_only_a_topic_has_a_page(client, name):
    assert client.get(f"/help/{name}").status_code == 404


def test_the_waits_are_those_that_the_host_set(client, settings):
    settings.COVER_AFTER, settings.CLAIM_AFTER = timedelta(seconds=50), timedelta(minutes=5)
    page = client.get("/help/away").text
    assert "After 50 seconds" in page
    assert "After 5 minutes" in page
