"""What people outside a club can see, once it publishes, and what they never can."""

import re
from datetime import date
from html import unescape

import pytest
from django.test import Client

from competitions.clubs import members, publishing, talk
from competitions.models import Club, Member, Night
from competitions.nights import attendance, big_hands, nights
from tests.support.clubs import Evening, OpenPage, club_of, past_night, start_season
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db


def published(club):
    publishing.publish(club, is_on=True)
    return Club.objects.get(pk=club.pk).public_path


def every_page(address):
    pages, to_visit = {}, [address]
    while to_visit:
        if (path := to_visit.pop()) not in pages:
            answer = Client().get(path)
            assert answer.status_code == 200
            pages[path] = unescape(answer.text)
            to_visit += re.findall(r'href="(/results/[^"]+)"', answer.text)
    return pages


@pytest.fixture
def evening():
    """Won by a member who is shy, with every honour, in a club that has more to hide."""
    evening = Evening(4, rounds=2, best_of=1, playoff_size=4, consolation=True, start=False)
    shy = evening.members[1]
    members.change(shy, name="Quiet Person")
    client_of(shy.player).post(f"{shy.get_absolute_url()}/initials", {"do": "initials"})
    nights.start(evening.night)
    for _ in ("the rounds", "the playoffs"):
        while waiting := evening.sheet.to_play:
            evening.enter(waiting[0], winner=int(waiting[0].second.member == shy), spread=40)
        evening.run("playoffs")
    big_hands.note(evening.night, evening.sheet.person(shy).pk, 29, "")
    talk.say(evening.organiser, "Among ourselves")
    ahead = nights.open_night(evening.club, Night(date=date(2026, 2, 3), where="boards"))
    attendance.check_in_by_name(ahead, ["Never Played"], as_guests=False)
    return evening


def test_nothing_is_published_until_an_organiser_says_so_and_they_can_stop_or_move_it():
    [organiser] = club_of(1)
    club, address = organiser.club, f"/clubs/{organiser.club_id}/publish"
    for guess in (club.invitation, "none", club.pk):
        assert Client().get(f"/results/{guess}").status_code == 404

    def press(do):
        page = OpenPage(organiser, address).send(do, do=do).text
        return "".join(re.findall(r'id="public-link">http://testserver([^<]+)', page))

    def opens(path):
        return "Peggers" in Client().get(path).text

    first = press("on")
    assert (opens(first), club.invitation in first) == (True, False)
    assert Client().get(first.replace("results", "clubs/join")).status_code == 404
    assert (press("off"), opens(first)) == ("", False)
    assert press("on") == first
    assert (opens(press("replace-address")), opens(first)) == (True, False)


@pytest.mark.parametrize("embed", ["", "?embed"])
def test_public_pages_have_the_results_and_nothing_else(evening, embed):
    pages = every_page(published(evening.club) + embed)
    assert len(pages) == 2
    for path, page in pages.items():
        assert path.endswith(embed)
        for honour in ("Playoff champion", "Grand slam", "A hand of 29"):
            assert re.search(rf"{honour}</dt>\s*<dd>(<bdi>.</bdi>, )?<bdi>Q. P.</bdi>", page)
        hidden = ("Quiet", "Among ourselves", "Never Played", evening.club.invitation, '"/clubs/')
        assert [each for each in (*hidden, "<form") if each in page] == []


def test_a_public_address_reaches_no_other_club_and_no_night_that_has_yet_to_start(evening):
    theirs, address = Evening(2), published(evening.club)
    ahead = Night.objects.get(stage="check-in")
    for tail in (
        f"nights/{theirs.night.pk}",
        f"seasons/{theirs.night.season_id}",
        f"nights/{ahead.pk}",
    ):
        assert Client().get(f"{address}/{tail}").status_code == 404
    assert Client().post(address).status_code == 405


def test_only_the_embed_can_be_framed_and_it_sets_no_cookie():
    address = published(club_of(1)[0].club)
    whole, embed = Client().get(address), Client().get(f"{address}?embed")
    assert "frame-ancestors 'none'" in whole["Content-Security-Policy"]
    assert "frame-ancestors *" in embed["Content-Security-Policy"]
    assert ("X-Frame-Options" in whole, "X-Frame-Options" in embed) == (True, False)
    assert (not embed.cookies, 'aria-label="Site"' in embed.text) == (True, False)


def test_the_text_and_the_preview_give_the_places_under_public_names():
    [organiser] = club_of(1, "Pegs & <Co>")
    night = past_night(organiser.club, date(2026, 1, 6), [("Bo Ng", "A", 40), ("Bo Ng", "C", 1)])
    publishing.show_by_initials(Member.objects.get(name="Bo Ng"), is_on=True)
    page = client_of(organiser.player).get(night.get_absolute_url()).text
    assert unescape(re.search(r'data-copy="([^"]+)" data-copied', page)[1]).split("\n") == [
        "Pegs & <Co>", "Tuesday 6 January 2026", "",
        "1. B. N., 5 game points, 2 wins, +41",
        "2. C, 0 game points, 0 wins, -1",
        "3. A, 0 game points, 0 wins, -40", "",
        "Grand slam: B. N.",
    ]  # fmt: skip
    page = Client().get(published(organiser.club)).text
    assert 'og:description" content="1. B. N. (5) · 2. C (0) · 3. A (0)"' in page
    assert "<Co>" not in page


def test_initials_follow_a_name_that_is_merged_into_finished_seasons():
    [organiser] = club_of(1)
    past_night(organiser.club, date(2026, 1, 6), [("Shy Speling", "A", 5)])
    start_season(organiser.club, "Spring", date(2026, 3, 1))
    past_night(organiser.club, date(2026, 3, 3), [("Shy Spelling", "A", 5)])
    wrong, right = Member.objects.filter(name__startswith="Shy").order_by("name")
    members.merge(wrong, right)
    publishing.show_by_initials(right, is_on=True)
    pages = every_page(published(organiser.club)).values()
    assert all("S. S." in page and "Shy" not in page for page in pages)


def test_a_member_cannot_unmask_another(evening):
    shy = evening.members[1]
    client_of(evening.members[2].player).post(f"{shy.get_absolute_url()}/initials", {"do": "name"})
    assert Member.objects.get(pk=shy.pk).by_initials
