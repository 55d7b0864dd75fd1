import random
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots.ladder import GIVEN_AWAY
from games.engine.rules import RULES
from games.gamelog.entries import Act, Entry
from games.models import Game, HandRecord
from records import milestones
from records.grade import HANDS_GRADED, HANDS_NEEDED, STEPS, HandCost, grade
from tests.support.factories import PlayerFactory
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    open_seeds,
    players_of,
    room_of,
    submit,
)


def hands(mean, many):
    return [HandCost(0, random.expovariate(1 / mean)) for _ in range(many)]


@pytest.mark.parametrize("level", STEPS)
def test_giving_away_what_a_level_does_is_its_grade_in_any_form_and_any_mix(level):
    costs = [HandCost(GIVEN_AWAY[f][level] / 2, GIVEN_AWAY[f][level] / 2, f) for f in RULES]
    for played in (costs, *zip(costs)):
        assert grade(played * 50).level.name == level


def test_one_hand_short_there_is_no_grade():
    found = grade(hands(1, HANDS_NEEDED - 1))
    assert (found.level, found.hands_wanted) == (None, 1)


def test_only_the_latest_hands_count():
    assert grade([HandCost(0, 0)] * HANDS_GRADED, [HandCost(9, 9)] * 99).level.name == "expert"


@pytest.mark.parametrize(
    ("now", "then", "was", "has_risen"), [(0.96, 2.2, "gentle", True), (2.2, 0.96, "medium", False)]
)
def test_a_real_change_is_shown(now, then, was, has_risen):
    found = grade(hands(now, 300), hands(then, 300))
    assert (found.was.name, found.has_risen) == (was, has_risen)


def test_a_player_between_two_grades_is_seldom_told_of_a_change():
    between = (GIVEN_AWAY["standard"]["medium"] + GIVEN_AWAY["standard"]["hard"]) / 2
    found = [grade(hands(between, 150), hands(between, 150)) for _ in range(200)]
    assert len({each.level for each in found}) == 2
    assert sum(each.was is not None for each in found) <= 16


def reviewed(player, many, cost, days_ago=0):
    submit(game := computer_game(player), Entry(Act.RESIGN, 0))
    Game.objects.filter(pk=game.pk).update(ended_at=timezone.now() - timedelta(days=days_ago))
    fields = {"player": player, "game": game, "on_record": True, "pegged": 0, "self_count": False}
    HandRecord.objects.bulk_create(
        HandRecord(number=n, discard_cost=cost * (n % 10 >= 7) / 0.3, **fields) for n in range(many)
    )


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/me", "/improve"])
def test_the_page_says_what_is_wanted_and_then_the_grade_and_its_change(path):
    client = client_of(me := PlayerFactory())
    assert "Play 50 hands to get your grade" in client.get(path).text
    reviewed(me, 40, cost=2.2, days_ago=40)
    assert "Play 10 more hands to get your grade" in client.get(path).text
    reviewed(me, 200, cost=2.2, days_ago=35)
    reviewed(me, 300, cost=1)
    page = client.get(path).text
    assert "You play like Medium, up from Gentle last month." in page
    assert "best throw to the crib 7 times in 10" in page


@pytest.mark.django_db
def test_wins_and_streaks_count_each_game_in_order(clock):
    me = PlayerFactory()
    for loser in (1, 1, 1, 0, 1, 1):
        clock.jump(60)
        submit(friends_game(me), Entry(Act.RESIGN, loser))
    assert milestones.wins(me) == milestones.Wins(won=5, played=6, streak=2, best_streak=3)
    assert "2 wins in a row." in client_of(me).get("/").text
    assert [what for what, _ in milestones.firsts(me)] == ["Your first win"]


@pytest.mark.django_db
@pytest.mark.parametrize(("form", "won"), [("partners", [1, 0, 1, 0]), ("three-handed", [1, 0, 0])])
def test_a_win_is_the_whole_sides_and_nobody_elses(form, won):
    game = open_seeds(room_of(form))
    Game.objects.update(phase="over", winner=0, ended_at=timezone.now())
    assert [milestones.wins(player).won for player in players_of(game)] == won


@pytest.mark.django_db
@pytest.mark.parametrize("with_hints", [False, True])
def test_beating_expert_is_marked_only_if_it_was_unaided(with_hints):
    submit(computer_game(me := PlayerFactory(), "expert"), Entry(Act.RESIGN, 0))
    me.seats.update(resigned=False)
    Game.objects.update(winner=0, skunks=1, assisted=with_hints)
    reached = dict(milestones.firsts(me))
    assert "You skunked someone" in reached
    assert ("You beat Expert, with no hints" in reached) is not with_hints
