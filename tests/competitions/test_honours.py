"""Skunks, big hands, grand slams and trophies, on a night, in a season and on a member's page."""

import re
from datetime import date
from html import unescape

import pytest
from django.utils.html import strip_tags

from competitions.honours import honours_of
from competitions.models import Entrant, Member
from competitions.nights import big_hands
from games.engine.events import Shown
from games.engine.items import points_of
from tests.support.clubs import Evening, OpenPage, club_of, past_night
from tests.support.stored_games import client_of, open_seeds, play_until, state_of

pytestmark = pytest.mark.django_db

DAY = date(2026, 1, 6)


def honours():
    return [(each.kind, str(each.member)) for each in honours_of(Entrant.objects.all())]


def words(member, row):
    page = client_of(member.player).get(row.get_absolute_url()).text
    return " ".join(unescape(strip_tags(re.sub("</(dt|dd|td|th)>", " ", page))).split())


def test_a_grand_slam_is_every_game_of_the_night_and_not_just_all_that_one_stayed_for():
    club = club_of(1)[0].club
    games = [("A", "B", 5), ("A", "C", 5), ("A", None, 10), ("D", "B", 5), ("D", "C", 5)]
    past_night(club, DAY, games)
    assert honours() == [("Grand slam", "A")]


def test_nobody_has_a_grand_slam_while_rounds_are_to_come():
    evening = Evening(2, rounds=3)
    for game in evening.sheet.games:
        assert honours() == []
        evening.enter(game, winner=int(str(game.first) != "B"))
    assert honours() == [("Grand slam", "B")]
    evening.enter(game, winner=int(str(game.first) == "B"))
    assert honours() == []


def test_honours_are_on_the_night_the_season_and_the_members_page():
    [organiser] = club_of(1)
    night = past_night(organiser.club, DAY, [("B", "A", 40), ("B", "C", 35), ("A", "C", 5)])
    hers = night.entrants.get(member__name="B")
    big_hands.note(night, hers.pk, 29, seen="")
    both = "Grand slam B A hand of 29 B"
    assert f"{both} Skunks for B (2) Skunks against A, C" in words(organiser, night)
    assert both in words(organiser, night.season)
    page = words(organiser, Member.objects.get(name="B"))
    assert "1st in" in page
    assert "Nights won 1 Games won 2 of 2 Skunks for 2 Skunks against 0" in page
    assert "A hand of 29 Tuesday 6 January 2026" in page


def test_a_big_hand_is_noted_once_by_two_presses_and_can_be_removed():
    evening = Evening(2)
    address, person = f"{evening.url}/big-hands", evening.sheet.entrants[1].pk
    page = OpenPage(evening.organiser, address)
    page.send("points", person=person, points=24)
    assert "have just been changed" in page.send("points", person=person, points=24).text
    assert "valid choice" in page.send("points", person=person, points=27).text
    OpenPage(evening.organiser, address).send("points", person=person, points=24)
    assert honours() == [("A hand of 24", "B")] * 2
    OpenPage(evening.organiser, address).send("take_back", take_back="on")
    assert honours() == [("A hand of 24", "B")]


def test_a_big_hand_dealt_on_the_site_is_found_for_the_partner_who_held_it(monkeypatch):
    monkeypatch.setattr("competitions.nights.finishing.BIG_HANDS", range(8, 30))
    evening = Evening(4, "here", rules="partners", rounds=1)
    game = play_until(open_seeds(evening.running[0].game), "over")
    shown = [e for hand in state_of(game).hands for e in hand.state.events if isinstance(e, Shown)]
    found = []
    for seat in game.seats.all():
        theirs = [points_of(e.items) for e in shown if e.seat == seat.index and e.counted]
        found += (noted := Entrant.objects.get(member__player=seat.player).big_hands)
        assert noted == [points for points in theirs if points >= 8]
    assert found
