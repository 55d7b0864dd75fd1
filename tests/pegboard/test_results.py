"""Results of games with real cards: the tally, corrections, and a regular's confirming."""

import pytest
from django.test import Client

from accounts_anon.stakes import stakes_of
from friends import regulars
from pegboard import club_games
from pegboard.models import Result
from pegboard.tallies import games_of, tallies_of
from records.deleting import delete_player
from tests.support.clubs import Evening
from tests.support.factories import PlayerFactory
from tests.support.races import at_once
from tests.support.stored_games import client_of, friends_game

pytestmark = pytest.mark.django_db

ID = "a" * 20
WON = {"id": ID, "opponent": "Pone", "winner": 0, "margin": 12, "target": 121}


def enter(player, address="/board/take", **fields):
    return client_of(player).post(address, WON | {"played_on": "2026-01-06"} | fields, follow=True)


def tallies(player):
    return {each.against: each.standing for each in tallies_of(games_of(player))}


def answer(player, **fields):
    fields.setdefault("seen", Result.objects.get().as_seen)
    return client_of(player).post(f"/board/results/{ID}/answer", fields, follow=True)


@pytest.fixture
def two():
    """Who are regulars, and one of whom has entered a win over the other."""
    north, south = PlayerFactory(name="North"), PlayerFactory(name="South")
    friends_game(north, south)
    enter(north, opponent=" south ")
    return north, south


def test_each_table_has_its_own_tally_on_me_and_friends_and_a_game_sent_twice_counts_once():
    player = PlayerFactory()
    for _ in range(2):
        enter(player, opponent="<Pone>")
    enter(player, "/board/results", id="b" * 20, opponent="<PONE> ", margin=31)
    enter(player, id="c" * 20, opponent="<pone>", winner=1, margin=31, target=61)
    enter(player, id="d" * 20, opponent="East & West", partner="South", winner=1)
    enter(player, id="e" * 20, third="Dealer", winner=2, margin=5, other_margin=40)
    assert tallies(player) == {
        "<Pone>": "You lead 2–1 · skunks 1–1",
        "East & West, with South": "You trail 0–1",
        "Pone and Dealer": "You have won 0 of 1",
    }
    assert Result.objects.get(pk="e" * 20).scores == [116, 81, 121]
    for page in ("/me", "/friends", "/board/results"):
        assert "&lt;Pone&gt;" in client_of(player).get(page).text


@pytest.mark.django_db(transaction=True)
def test_two_tabs_that_send_one_result_at_once_store_it_once():
    player = PlayerFactory()
    assert [each.status_code for each in at_once(*[lambda: enter(player)] * 2)] == [200, 200]
    assert Result.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"margin": 62, "target": 61}, "In a game to 61"), ({"margin": 0}, "greater than or equal"),
     ({"winner": 2}, "Name the third player"), ({"third": "X"}, "both losers"),
     ({"played_on": "2962-01-06"}, "on that day"), ({"opponent": " "}, "required"),
     ({"third": "X", "partner": "Y", "other_margin": 1}, "not both"), ({"id": "../"}, "valid")],
)  # fmt: skip
def test_a_result_that_cannot_be_is_refused_with_its_cause(fields, cause):
    assert cause in enter(PlayerFactory(), **fields).json()["refused"]
    assert not Result.objects.exists()


def test_a_result_is_corrected_withdrawn_or_deleted_only_by_whoever_entered_it():
    player, other, address = PlayerFactory(), PlayerFactory(), f"/board/results/{ID}"
    enter(player)
    assert enter(other, winner=1).status_code == 422
    enter(other, withdrawn="yes")
    assert enter(player, withdrawn="yes", id="\0").status_code == 200
    Client().post(address, {"delete": ""})
    assert 'name="margin" value="12"' in client_of(player).get(address).text
    enter(player, address, winner=1)
    assert tallies(player) == {"Pone": "You trail 0–1"}
    enter(player, address, delete="")
    assert tallies(player) == {}


def test_a_game_counts_on_a_regulars_side_once_they_confirm_it_and_until_it_changes(two):
    north, south = two
    assert (tallies(north), tallies(south)) == ({"South": "You lead 1–0"}, {})
    assert "says that you lost 109–121" in client_of(south).get("/friends").text
    answer(north, agree="")
    assert tallies(south) == {}
    answer(south, agree="")
    enter(north, opponent="South")
    assert tallies(south) == {"North": "You trail 0–1"}
    seen = Result.objects.get().as_seen
    enter(north, opponent="South", margin=60)
    assert "has just been corrected" in answer(south, agree="", seen=seen).text
    assert tallies(south) == {}
    answer(south)
    assert "They disagree" in client_of(north).get("/board/results").text


@pytest.mark.parametrize("confirms_first", [False, True])
def test_a_game_that_both_regulars_enter_counts_once_for_each(two, confirms_first):
    north, south = two
    if confirms_first:
        answer(south, agree="")
    enter(south, id="b" * 20, opponent="North", winner=1)
    for player in two:
        page = client_of(player).get("/board/results").text
        assert ("says that you" in page, "Confirmed" in page) == (False, True)
    assert tallies(north) == {"South": "You lead 1–0"}
    assert tallies(south) == {"North": "You trail 0–1"}
    enter(north, id="c" * 20, opponent="South")
    assert client_of(south).get("/friends").text.count("says that you") == 1
    delete_player(north)
    assert tallies(south) == {"A former player": "You trail 0–1"}


def test_a_tally_runs_on_when_its_opponent_becomes_a_regular_is_renamed_or_is_removed():
    north, south = PlayerFactory(name="North"), PlayerFactory(name="South")
    enter(north, opponent="South")
    friends_game(north, south)
    enter(north, id="b" * 20, opponent="South")
    south.name = "Dealer"
    south.save()
    regulars.remove(north, south.pk)
    enter(north, id="c" * 20, opponent="dealer", played_on="2026-01-07")
    assert [(each.against, each.standing) for each in tallies_of(games_of(north))] == [
        ("Dealer", "You lead 3–0")
    ]


def test_a_stranger_of_that_name_is_asked_nothing():
    stranger = PlayerFactory(name="Pone")
    enter(PlayerFactory())
    assert "says that you" not in client_of(stranger).get("/friends").text


@pytest.mark.parametrize("gone", [0, 1])
def test_a_confirmed_game_outlasts_either_player_under_no_name(two, gone):
    answer(two[1], agree="")
    assert "1 game with real cards" in [each.words for each in stakes_of(two[gone])]
    delete_player(two[gone])
    assert tallies(two[1 - gone]) == {
        "A former player": "You lead 1–0" if gone else "You trail 0–1"
    }


def test_a_member_is_offered_their_next_round_and_its_result_goes_to_the_club():
    evening = Evening(2, rounds=2)
    member = evening.members[1]
    offered = club_games.next_of(member.player)
    assert offered["title"] == "Round 1 at Tuesday Peggers, against A"
    assert offered["people"] == [["B"], ["A"]]
    won = {"winner": offered["side"], "losers_score": 80, "seen": offered["seen"]}
    assert (
        "B won by 41, a skunk"
        in client_of(member.player).post(offered["address"], won, follow=True).text
    )
    assert club_games.next_of(member.player)["title"].startswith("Round 2")
    assert club_games.next_of(Evening(2, "here").organiser.player) is None
