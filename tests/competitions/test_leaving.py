"""Leaving a club, and deleting a player who is or was in one."""

from datetime import date

import pytest
from django.db import transaction
from django.test import Client

from accounts_anon.models import Player
from accounts_anon.signals import erased
from accounts_anon.stakes import stakes_of
from competitions.clubs import claims, leaving, members, talk
from competitions.models import ClubRemark, Member, Night
from records.deleting import delete_player
from tests.support.clubs import Evening, club_of, past_night, start_season
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    evening = Evening(2, rounds=1)
    evening.play_out()
    return evening


def leave(member, **fields):
    return client_of(member.player).post(f"/clubs/{member.club_id}/leave", fields, follow=True)


def club_stakes(member):
    return [each for each in stakes_of(member.player) if "Tuesday Peggers" in each.words]


def test_a_deleted_organiser_leaves_results_under_no_name_and_the_club_to_nobody(evening):
    talk.say(evening.organiser, "Forget me")
    delete_player(evening.organiser.player)
    assert set(evening.table) == {"B", f"Former member {evening.organiser.pk}"}
    assert not ClubRemark.objects.exists()
    assert not Member.objects.filter(is_organiser=True).exists()
    leaving.leave(evening.members[1])
    assert not Member.objects.exclude(player=None).exists()


def test_leaving_and_then_deleting_erases_name_and_talk(evening):
    member, player = evening.members[1], evening.members[1].player
    talk.say(member, "Forget me")
    leave(member)
    assert "B" in evening.table
    delete_player(player)
    assert set(evening.table) == {"A", f"Former member {member.pk}"}
    assert not ClubRemark.objects.exists()


def test_whoever_lost_a_name_erases_their_own_talk_and_not_the_name(evening):
    member, player = evening.members[1], evening.members[1].player
    talk.say(member, "Forget me")
    claims.grant(evening.club, members.join(evening.club, PlayerFactory(), "B").pk)
    talk.say(Member.objects.get(name="B"), "Keep me")
    delete_player(player)
    assert "B" in evening.table
    assert ClubRemark.objects.get().words == "Keep me"


def test_a_merged_spelling_is_erased_with_its_member():
    _, member = club_of(2)
    past_night(member.club, date(2026, 1, 6), [("A", "Bee", 5)])
    start_season(member.club, "Spring")
    members.merge(Member.objects.get(name="Bee"), member)
    delete_player(member.player)
    assert not Member.objects.filter(name__startswith="B").exists()


def test_someone_who_left_comes_back_to_their_own_name_without_waiting(evening):
    client, link = client_of(evening.members[1].player), f"/clubs/join/{evening.club.invitation}"
    leave(evening.members[1])
    assert "You will be <b><bdi>B" in client.get(link).text
    assert client.post(link, {"called": "Another"}).url == evening.club.get_absolute_url()
    assert Member.objects.count() == 2


@pytest.mark.parametrize("where", ["boards", "here"])
@pytest.mark.parametrize("started", [False, True])
def test_joining_and_leaving_without_a_result_leaves_no_row(where, started):
    evening, client = Evening(3, where, start=started, rounds=3), Client()
    for number in range(3):
        client.post(f"/clubs/join/{evening.club.invitation}", {"called": f"N{number}"})
        client.post(f"{evening.url}/attend")
        client.post(f"/clubs/{evening.club.pk}/leave", {"sure": ""})
        assert Member.objects.count() == len(evening.sheet.entrants) == 3
    evening.run("start")
    evening.play_out()
    assert evening.stage == "over"


def test_deleting_a_player_who_has_no_result_leaves_no_row_and_everyone_a_game():
    evening = Evening(4, rounds=3)
    delete_player(evening.members[3].player)
    assert Member.objects.count() == 3
    assert [len(each.players) for each in evening.sheet.games].count(2) == 3
    assert len(evening.sheet.games) == 6


def test_leaving_the_club_during_a_night_asks_about_the_game_in_hand():
    evening = Evening(2)
    assert "Was this played?" in leave(evening.members[1]).text
    assert len(evening.sheet.present) == 2


def test_a_sole_organiser_must_hand_the_club_over_whoever_else_has_joined():
    organiser, member = club_of(2)
    [stake] = club_stakes(member)
    assert (stake.words, stake.stops_deleting) == ("Your place in the club Tuesday Peggers", False)
    [stake] = club_stakes(organiser)
    assert stake.words == "The club Tuesday Peggers, which has no other organiser"
    assert stake.stops_deleting
    page = client_of(organiser.player).get(stake.address).text
    assert "Hand the club over" in page
    assert "Delete the club" in page

    members.change(member, is_organiser=True)
    assert [each.stops_deleting for each in club_stakes(organiser)] == [False]


def test_nobody_joins_as_a_former_member(client):
    club = club_of(1)[0].club
    page = client.post(f"/clubs/join/{club.invitation}", {"called": "former  Member 3"})
    assert "means someone who has gone" in page.text
    assert club.members.count() == 1


def test_a_club_that_is_left_with_nobody_all_the_same_is_kept_for_an_operator(evening):
    with transaction.atomic():
        for member in evening.members:
            erased.send(Player, player=member.player)
    assert Night.objects.get().pairings.get().settled
    assert not Member.objects.exclude(player=None).exists()
