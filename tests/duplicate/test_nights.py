"""A club's duplicate night."""

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from competitions.clubs import claims, leaving, publishing
from competitions.clubs.members import join
from competitions.honours import honours_of
from competitions.models import Club, Entrant, Night
from competitions.seasons import season_table
from duplicate import attempts, matchpoints, nights
from duplicate.models import Attempt, DuplicateNight
from games.gamelog.errors import NotAllowed
from tests.support.clubs import club_of
from tests.support.same_cards import as_if_played, resigned, someone
from tests.support.stored_games import client_of
from tests.uploads import upload

CHOICES = {"date": "2026-01-06", "games": 2, "rules": "short", "level": "easy", "hours": 4}


@given(st.lists(st.dictionaries(st.integers(0, 5), st.sampled_from([0, 0.5, 2])), max_size=4))
def test_every_pair_in_which_someone_finished_shares_one_point(games):
    table = matchpoints.standings(games)
    absent = [len(table) - len(game) for game in games]
    pairs = sum(len(table) * (len(table) - 1) - gone * (gone - 1) for gone in absent) / 2
    assert sum(each.points for each in table) == pairs
    assert [each.points for each in table] == sorted((e.points for e in table), reverse=True)


def a_night(people, **choices):
    members = club_of(people)
    address = f"/clubs/{members[0].club_id}/duplicate"
    for _ in range(2):  # a double tap
        client_of(members[0].player).post(address, CHOICES | choices)
    return members, DuplicateNight.objects.get()


@pytest.mark.django_db
def test_a_night_is_ranked_across_its_games_and_joins_the_season_once_it_closes(clock):
    members, night = a_night(4, counts_in_season="on")
    assert "4\xa0hours left" in client_of(members[1].player).get("/").text
    first, second = night.challenges.order_by("number")
    for challenge, amounts in ((first, (1.0, 1.0, 4.0)), (second, (0.5, 2.0))):
        for member, amount in zip(members, amounts, strict=False):
            as_if_played(challenge, member.player, amount)
    late = attempts.begin(second, members[2].player)
    assert [each.by_game for each in nights.standings(night)] == [[1.5, 2], [1.5, 1], [0, None]]
    assert "3½" in client_of(members[3].player).get(night.get_absolute_url()).text

    clock.jump(hours=5)
    Attempt.objects.filter(game=late).update(ended_at=night.closes_at.replace(year=2999), margin=1)
    for _ in range(2):
        nights.settle_those_that_have_closed()
    kept = Night.objects.get()
    table = [
        (str(e.player), e.counted, e.totals.spread) for e in season_table.standings(kept.season)
    ]
    assert table == [("A", 16, 3), ("B", 12, 1), ("C", 0, -4)]
    assert honours_of(Entrant.objects.all()) == []
    organiser = client_of(members[0].player)
    for page in (kept, kept.season, kept.club, night, second):
        assert organiser.get(page.get_absolute_url()).status_code == 200
    [elsewhere] = club_of(1, "Others")
    upload(elsewhere, organiser.get(f"{kept.season.get_absolute_url()}/season.xlsx").content)
    copied = season_table.standings(elsewhere.club.seasons.get())
    assert [(str(e.player), e.counted, e.totals.spread) for e in copied] == table
    organiser.post(night.get_absolute_url(), {"delete": ""})
    assert kept.club.nights.count() == DuplicateNight.objects.count() == 0


@pytest.mark.django_db
def test_it_waits_for_its_last_review_and_need_not_count_in_the_season():
    (organiser, member), night = a_night(2)
    as_if_played(night.challenges.first(), organiser.player, 1.0)
    as_if_played(night.challenges.first(), member.player, None)
    client_of(member.player).post(night.get_absolute_url(), {"close": ""})
    assert DuplicateNight.objects.get().is_open
    client_of(organiser.player).post(night.get_absolute_url(), {"close": ""})
    night.refresh_from_db()
    assert (night.is_open, night.is_settled) == (False, False)
    Attempt.objects.update(given_away=1.0)
    nights.settle_those_that_have_closed()
    assert (DuplicateNight.objects.get().is_settled, Night.objects.count()) == (True, 0)


@pytest.mark.django_db
def test_only_members_see_or_play_it_and_only_an_organiser_sets_one_up():
    (_, member), night = a_night(2)
    challenge = night.challenges.first().get_absolute_url()
    for outsider in (Client(), client_of(club_of(1, "Others")[0].player)):
        answers = outsider.get(night.get_absolute_url()), outsider.post(challenge)
        assert [each.status_code for each in answers] == [404, 404]
    address = f"/clubs/{night.club_id}/duplicate"
    assert client_of(member.player).post(address, CHOICES).status_code == 403
    assert not Attempt.objects.exists()


@pytest.mark.django_db
def test_a_member_with_a_new_phone_keeps_their_games_and_gets_no_second_go():
    (organiser, member), night = a_night(2, counts_in_season="on")
    first, second = night.challenges.order_by("number")
    as_if_played(first, member.player, 1.0)
    claims.grant(night.club, join(night.club, new_phone := someone("Phone"), "B").pk)
    with pytest.raises(NotAllowed, match="B has had a go"):
        attempts.begin(first, new_phone)
    as_if_played(second, new_phone, 1.0)
    as_if_played(first, organiser.player, 2.0)
    nights.close(night)
    assert [(e.player, e.points) for e in nights.standings(night)] == [(member, 2), (organiser, 0)]

    member.refresh_from_db()
    leaving.leave(member)
    for page in (night, first, Night.objects.get()):
        text = client_of(organiser.player).get(page.get_absolute_url()).text
        assert ("<bdi>B</bdi>" in text, "Former member" in text) == (True, False)
    publishing.publish(night.club, is_on=True)
    public = f"{Club.objects.get().public_path}/nights/{Night.objects.get().pk}"
    assert all("these aren’t real wins" in each for each in (text, Client().get(public).text))


@pytest.mark.django_db
def test_its_pages_say_when_a_game_or_the_night_doesnt_count(clock):
    (organiser, member), night = a_night(2, counts_in_season="on")
    challenge, browser = night.challenges.first(), client_of(member.player)
    as_if_played(challenge, organiser.player, 2.0)
    late = attempts.begin(challenge, member.player)
    nights.close(night)
    page = browser.get(night.get_absolute_url()).text
    assert ("too late for it to count" in page, "In no season" in page) == (True, True)
    clock.jump(minutes=1)
    resigned(late)
    assert browser.get(challenge.get_absolute_url()).text.count("Too late to count") == 1
