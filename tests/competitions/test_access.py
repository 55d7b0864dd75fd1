"""Every route, as a stranger, a member, a removed member and another club's organiser."""

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from competitions import urls
from competitions.clubs import members, talk
from tests.support.clubs import Evening, club_of
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]

OPEN_TO_ALL = {
    "clubs",
    "join-club",
    "next-game",
    "night-call",
    "public",
    "public-season",
    "public-night",
}
FOR_ORGANISERS = {
    "club-settings", "add-members", "new-night", "upload-night", "change-member", "roll-call",
    "result", "claims", "change-season", "new-season", "run-night", "change-night", "big-hands",
    "card-games", "card-totals", "publish", "upload",
}  # fmt: skip
DOINGS = [
    "rename", "replace-link", "finish", "on", "delete", "save", "free", "remove", "end", "undo",
]  # fmt: skip


def names_in(patterns):
    for each in patterns:
        yield from names_in(each.url_patterns) if hasattr(each, "url_patterns") else [each.name]


def everything():
    return [
        list(model.objects.values()) for model in apps.get_app_config("competitions").get_models()
    ]


@pytest.fixture
def evening():
    evening = Evening(4, late=2, rounds=2)
    talk.say(evening.organiser, "Among ourselves")
    evening.club.uploads.create(file_name="night.csv")
    return evening


def addresses(evening):
    of_a_club = {"club", *names_in(urls.of_a_club)}
    rows = {"member": evening.members[1], "season": evening.night.season}
    rows["change-member"] = rows["initials"] = rows["member"]
    rows["upload"] = evening.club.uploads.get()
    rows["season-workbook"] = rows["season-csv"] = rows["change-season"] = rows["season"]
    found = {}
    for name in set(names_in(urls.urlpatterns)) - OPEN_TO_ALL:
        row = evening.club if name in of_a_club else rows.get(name, evening.night)
        more = [evening.sheet.games[0].pk] * (name == "result")
        found[name] = reverse(name, args=[row.pk, *more])
    return found


def try_everything(client, evening, address):
    fields = {"name": evening.club.name, "names": "Zed", "words": "Hello", "winner": 0, "spread": 5}
    fields |= {"out": evening.members[1].pk, "is_organiser": "on"}
    yield client.get(address)
    yield client.get(address, headers={"HX-Request": "true"})
    for do in DOINGS:
        yield client.post(address, fields | {"do": do})


OUTSIDERS = {
    "a visitor": lambda evening: Client(),
    "a stranger": lambda evening: client_of(PlayerFactory()),
    "another club's organiser": lambda evening: client_of(club_of(1, "Others")[0].player),
    "a removed organiser": lambda evening: client_of(removed(evening.late[0]).player),
}


def removed(member):
    members.change(member, is_organiser=True)
    members.change(member, removed=True)
    return member


@pytest.mark.parametrize("who", OUTSIDERS)
def test_an_outsider_sees_nothing_and_changes_nothing(evening, who):
    client, before = OUTSIDERS[who](evening), everything()
    for name, address in addresses(evening).items():
        for answer in try_everything(client, evening, address):
            assert answer.status_code in (404, 405), name
            assert "Peggers" not in answer.text
    assert everything() == before


def test_a_member_sees_the_club_but_not_its_link_and_changes_nothing(evening):
    client, before = client_of(evening.late[0].player), everything()
    for name, address in addresses(evening).items():
        if name in FOR_ORGANISERS:
            refused = (302, 200) if name == "result" else (403, 405)
            assert {a.status_code for a in try_everything(client, evening, address)} <= {*refused}
        elif name not in ("attend", "leave-club", "initials"):
            answer = client.get(address)
            assert answer.status_code == 200, name
            assert evening.club.invitation.encode() not in answer.content
    assert everything() == before


def test_an_organiser_can_open_every_page_at_every_stage(evening):
    client = client_of(evening.organiser.player)
    for _ in ("under way", "over"):
        for name, address in addresses(evening).items():
            assert client.get(address, follow=True).status_code in (200, 405), name
        evening.play_out()


def test_a_game_leads_an_outsider_to_no_night():
    evening = Evening(2, "here")
    game = evening.running[0].game
    for client in (Client(), client_of(removed(Evening(2).members[1]).player)):
        assert client.get(f"/g/{game.id}/next").url == "/clubs"
        assert client.get(f"/g/{game.id}/calling").text == ""
        assert "Peggers" not in client.get(f"/g/{game.id}/watch").text


def test_a_pairing_of_another_club_cannot_be_reached_through_ones_own(evening):
    theirs = Evening(2)
    evening.enter(theirs.sheet.games[0])
    assert not theirs.sheet.games[0].has_begun


def test_a_page_that_asks_is_sent_nothing_until_there_is_news(evening):
    def poll():
        client = client_of(evening.organiser.player)
        return client.get(f"{evening.url}?seen={seen}", headers={"HX-Request": "true"})

    seen = evening.sheet.night.revision
    assert poll()["HX-Reswap"] == "none"
    evening.enter(evening.sheet.games[0])
    assert "won by 10" in poll().text


def test_the_dashboard_counts_clubs_and_never_shows_a_link(evening, admin_client):
    assert '<b id="nights">1</b>' in admin_client.get("/admin/").text
    for tail in ("club/", f"club/{evening.club.pk}/change/", "night/"):
        page = admin_client.get(f"/admin/competitions/{tail}").text
        assert "Tuesday Peggers" in page
        assert evening.club.invitation not in page
