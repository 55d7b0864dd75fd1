"""Titles, several nights at once, signing up ahead, changing a night, and fixed pairs."""

from collections import Counter
from datetime import date

import pytest

from competitions.clubs import leaving
from competitions.models import Night, Stage
from competitions.nights import attendance, nights, playoffs
from competitions.seasons import season_table
from games.gamelog.entries import Act, Entry
from tests.support.clubs import Evening, OpenPage, club_of
from tests.support.stored_games import client_of, open_seeds, submit

pytestmark = pytest.mark.django_db

TYPED = {"date": "2026-01-06", "where": "boards", "rules": "standard", "rounds": 2, "best_of": 1}


def set_up(organiser, **fields):
    address = f"/clubs/{organiser.club_id}/new-night"
    return client_of(organiser.player).post(address, TYPED | fields, follow=True)


def change(evening, **fields):
    return OpenPage(evening.organiser, f"{evening.url}/change").send("seen", **TYPED | fields)


def test_several_nights_may_be_open_and_two_on_one_day_need_a_title():
    [organiser] = club_of(1)
    for fields in ({}, {}, {"date": "2026-01-13"}, {"title": "The <Cup>"}):
        set_up(organiser, **fields)
    assert "give it a title" in set_up(organiser, rounds=5).text
    page = client_of(organiser.player).get(organiser.club.get_absolute_url()).text
    assert [each.get_absolute_url() in page for each in Night.objects.all()] == [True] * 3
    assert "The &lt;Cup&gt;" in page


def test_those_who_sign_up_play_only_if_they_come():
    organiser, *others = club_of(4)
    set_up(organiser, ahead="")
    night = Night.objects.get()
    for each in (organiser, *others):
        page = client_of(each.player).post(f"/clubs/nights/{night.pk}/attend", follow=True).text
    assert "You have signed up" in page
    attendance.check_out(night, others[2])
    nights.open_check_in(night)
    assert "You signed up. Are you here?" in OpenPage(organiser, night.get_absolute_url()).text
    for each in others[:2]:
        attendance.check_in(night, each)
    nights.start(night)
    assert {each.member for each in night.entrants.all()} == set(others[:2])


def test_an_organiser_checks_in_all_who_signed_up_at_once():
    evening = Evening(3, start=False, stage=Stage.SIGN_UP)
    assert "needs at least two" in evening.run("start").text
    evening.run("open-check-in")
    assert "3 checked in" in evening.run("check-in-the-expected").text


def test_leaving_the_club_takes_a_name_off_every_night():
    evening = Evening(2, start=False)
    later = nights.open_night(evening.club, Night(date=date(2026, 2, 3), where="boards"))
    attendance.check_in(later, evening.members[1])
    leaving.leave(evening.members[1])
    assert (later.entrants.count(), evening.night.entrants.count()) == (0, 1)


def test_everything_can_be_changed_during_check_in():
    evening = Evening(2, start=False)
    change(evening, title="Cup", where="here", rules="short", shape="knockout", consolation="on")
    night = evening.sheet.night
    assert (night.title, night.where, night.rules) == ("Cup", "here", "short")
    assert (night.is_a_knockout, night.consolation, len(evening.sheet.present)) == (True, True, 2)


@pytest.mark.parametrize("where", ["boards", "here"])
def test_rounds_and_playoffs_can_be_added_once_it_has_started(where):
    evening = Evening(4, where, rounds=2)
    change(evening, rounds=3, shape="playoffs", rules="short")
    evening.play_out()
    met = Counter(frozenset(each.sides) for each in evening.sheet.games)
    assert list(met.values()) == [1] * 6
    assert evening.sheet.night.rules == "standard"
    assert nights.is_ready_for_playoffs(evening.sheet)


def test_a_round_that_has_begun_is_not_dropped_and_nothing_else_is_saved():
    evening = Evening(2, rounds=3)
    for game in evening.sheet.games[:2]:
        evening.enter(game)
    answer = change(evening, rounds=1, title="Kept in the form").text
    assert "Round 2 has begun" in answer
    assert "Kept in the form" in answer
    assert evening.sheet.night.title == ""


def test_playoffs_are_drawn_again_or_dropped_only_until_a_tie_has_a_result():
    evening = Evening(4, rounds=2, best_of=1)
    evening.play_out()
    evening.run("playoffs")
    change(evening, shape="playoffs", playoff_size=4)
    assert len(evening.sheet.ties) == 2
    evening.enter(evening.sheet.ties[0])
    assert "playoffs have begun" in change(evening, shape="rounds").text
    change(evening, shape="playoffs", playoff_size=4, consolation="on")
    evening.play_out()
    assert all(each.winner for each in playoffs.draws(evening.sheet))


def test_dropping_playoffs_that_have_not_begun_ends_the_night():
    evening = Evening(2, rounds=2, best_of=1)
    evening.play_out()
    evening.run("playoffs")
    change(evening, shape="rounds")
    assert (evening.stage, evening.sheet.ties) == (Stage.OVER, [])


def test_of_two_organisers_who_change_a_night_the_second_is_told():
    evening = Evening(2, rounds=2)
    stale = OpenPage(evening.organiser, f"{evening.url}/change")
    change(evening, title="First")
    assert "has just been changed" in stale.send("seen", **TYPED, title="Second").text
    assert evening.sheet.night.title == "First"


def test_a_doubles_night_ranks_pairs_and_credits_both_partners():
    evening = Evening(6, rules="partners", rounds=3)
    evening.play_out()
    sheet = evening.sheet
    assert [len(each.player.members) for each in sheet.standings] == [2] * 3
    season = {each.player: each.totals for each in season_table.standings(sheet.night.season)}
    assert season == {m: each.totals for each in sheet.standings for m in each.player.members}


def test_a_result_is_confirmed_by_the_other_pair_and_not_by_a_partner():
    evening = Evening(4, late=1, rules="partners", rounds=1)
    [game] = evening.sheet.games
    [ours] = [side.members for side in game.sides if evening.organiser not in side.members]
    for member in ours:
        evening.enter(game, by=member)
    assert not evening.sheet.games[0].settled
    [theirs] = set(evening.members[1:4]) - set(ours)
    evening.enter(game, by=theirs)
    assert evening.sheet.games[0].settled


def test_pairs_are_made_by_an_organiser_or_by_one_of_the_two():
    evening = Evening(0, late=5, rules="partners", start=False)
    for member in evening.late:
        attendance.check_in(evening.night, member)
    a, b, c, d, e = (each.pk for each in evening.sheet.entrants)
    assert "Only an organiser" in evening.post(evening.late[1], "/pairs", one=c, other=d).text
    evening.post(evening.late[1], "/pairs", one=b, other=c)
    assert "just found a partner" in evening.post(evening.organiser, "/pairs", one=a, other=c).text
    evening.post(evening.organiser, "/pairs", one=a, other=e)
    assert "D has no partner" in evening.run("start").text
    evening.post(evening.late[2], "/pairs", split=b)
    attendance.check_out(evening.night, evening.late[4])
    assert [str(each) for each in evening.sheet.entrants] == list("ABCD")


@pytest.mark.parametrize("where", ["boards", "here"])
def test_two_latecomers_play_once_they_are_a_pair(where):
    evening = Evening(4, where, late=2, rules="partners", rounds=3)
    for member in evening.late:
        attendance.check_in(evening.night, member)
    assert evening.next_of(evening.late[0]) is None
    evening.post(evening.organiser, "/pairs", by_lot="")
    assert evening.next_of(evening.late[0]) == evening.next_of(evening.late[1]) is not None


def test_on_the_site_partners_sit_opposite_and_two_computers_take_the_spare_chairs():
    evening = Evening(6, "here", rules="partners", rounds=1)
    for pairing in evening.running:
        seated = [seat.player for seat in pairing.game.seats.order_by("index")]
        assert seated[::2] == [member.player for member in pairing.first.members]
        others = [member.player for member in pairing.second.members] if pairing.second else []
        assert seated[1::2] == (others or [None, None])
        game = open_seeds(pairing.game)
        for seat in (1, 3, 0, 2) if others else (0, 2):
            submit(game, Entry(Act.RESIGN, seat))
    assert evening.stage == Stage.OVER
    assert [each.winner for each in evening.sheet.games] == [1, 1]


def test_someone_whose_partner_has_gone_is_told_that_it_takes_both_out():
    evening = Evening(6, rules="partners", rounds=2)
    stays, goes = evening.sheet.entrants[0].members
    attendance.check_out(evening.night, goes)
    assert "You and your partner are marked as having left" in evening.page(stays)
