"""The daily game, and the daily hand's table of regulars."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from competitions.clubs import members
from duplicate import attempts, tables
from duplicate.models import Challenge
from games.gamelog.errors import NotAllowed
from study.single_hands import daily, solo
from tests.support.clubs import club_of
from tests.support.same_cards import as_if_played, resigned, someone
from tests.support.stored_games import client_of, friends_game, play_until, state_of

pytestmark = pytest.mark.django_db


def todays():
    return attempts.daily_game(timezone.now().date())


def test_a_day_has_one_game_to_61_against_hard_and_no_sooner_than_it_begins(clock):
    today = timezone.now().date()
    for day, status in ((today, 302), (today + timedelta(2), 404), (today - timedelta(2), 404)):
        assert Client().get("/daily/game", {"date": day}).status_code == status
    assert Client().get("/daily/game", {"date": "soon"}).status_code == 404
    one, other = (attempts.begin(todays(), someone(name)) for name in ("Ann", "Bo"))
    assert state_of(one).hands == state_of(other).hands
    assert (one.rules, one.seats.last().level, Challenge.objects.count()) == ("short", "hard", 1)

    challenge = todays()
    resigned(one)
    clock.jump(days=2)
    with pytest.raises(NotAllowed):
        attempts.begin(challenge, someone("Cy"))
    assert Client().get(one.get_absolute_url()).status_code == 200
    assert client_of(other.seats.first().player).get(one.get_absolute_url()).status_code == 403


def test_you_are_shown_beside_your_regulars_your_clubs_and_the_site_in_constant_queries():
    me, fellow = club_of(2)
    regular, shy, challenge = someone("Bo"), someone("Shy"), todays()
    shy.private_figures = True
    shy.save()
    for friend in (regular, shy):
        resigned(friends_game(me.player, friend))
    for player, given_away in ((me.player, 3.0), (regular, 3.0), (fellow.player, 1.5), (shy, 0.1)):
        as_if_played(challenge, player, given_away)
    browser = client_of(me.player)

    def queries():
        browser.get(challenge.get_absolute_url())
        with CaptureQueriesContext(connection) as made:
            assert "Shy" not in browser.get(challenge.get_absolute_url()).text
        return len(made)

    before = queries()
    for number in range(10):
        as_if_played(challenge, stranger := someone(f"Stranger {number}"), 2.0)
        if number < 2:
            members.join(members.start_club(f"Club {number}", stranger, "Z"), me.player, "A")
    assert queries() == before

    groups = tables.groups_of(challenge, me.player, tables.field_of(challenge))
    places = {each.title: [row.place for row in each.rows] for each in groups}
    assert places == {
        "You and your regulars": [1, 1],
        "Club 0": [1, 2],
        "Club 1": [1, 2],
        "Tuesday Peggers": [1, 2],
        "The whole site": [2, 3, 3, 3, 3, 13],
    }
    page = browser.get(challenge.get_absolute_url()).text
    assert "I gave away 3.0 points, 13th of 14. http://testserver/daily/game" in page


def test_the_daily_hand_shows_what_regulars_threw():
    me, regular, stranger = someone("Ann"), someone("Bo Peep"), someone("Cy Twombly")
    resigned(friends_game(me, regular))
    hand = daily.hand_of(timezone.now().date())
    *_, mine = (play_until(solo.begin(each, hand), "over") for each in (regular, stranger, me))
    panel = client_of(me).get(mine.get_absolute_url()).text.partition('id="regulars-threw"')[2]
    assert ("Bo Peep" in panel, "Cy Twombly" in panel) == (True, False)
