"""A player's records agree with their reviews, and tell them nothing before they have counted."""

import csv
import re

import pytest

from games.bots.levels import LEVELS
from games.gamelog.entries import Act, Entry
from games.lobby import starting
from games.models import HandRecord, Review
from games.play import chores, moves
from games.store import given_away, reviews
from ratings import views
from ratings.as_known import as_known_to
from ratings.models import Rating
from records import downloads
from study.single_hands import solo
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    open_seeds,
    play_until,
    players_of,
    set_up,
    step,
    submit,
)

pytestmark = pytest.mark.django_db

COSTS = ("Given away in discards", "Given away in pegging")


def spreadsheet(player):
    text = client_of(player).get("/me/games.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def in_the_review(game, player):
    mine = client_of(player).get(f"/g/{game.id}/review").context["accounts"][0]
    return [round(mine.discards, 2), round(mine.pegging, 2)]


def test_practice_hands_are_not_counted_as_games():
    me = PlayerFactory(pace="instant")
    for seed in "ab":
        hand = solo.begin(me, solo.Solo(LEVELS["easy"], seed))
        reviews.complete(play_until(hand, "over").id)
    page = client_of(me).get("/improve").text
    assert "2 hands (2 practice or daily hands)" in page
    assert not re.search(
        r"\d (standard )?game", page.partition('id="costs"')[2].partition("Expert’s from")[0]
    )

    submit(play_until(computer_game(me), "show"), Entry(Act.RESIGN, 0))
    assert (
        "3 hands (1 standard game and 2 practice or daily hands)"
        in client_of(me).get("/improve").text
    )


def test_points_given_away_are_the_reviews_with_assisted_and_broken_off_hands():
    game = computer_game(me := PlayerFactory(pace="instant"))
    submit(game, Entry(Act.HINT, 0))
    chores.do_next(game.id)
    submit(play_until(game, "show"), Entry(Act.READY, 0))
    submit(play_until(game, "play"), Entry(Act.RESIGN, 0))
    reviews.complete(game.id)
    assert Review.objects.get().given_away
    [row] = spreadsheet(me)
    assert [float(row[cost]) for cost in COSTS] == in_the_review(game, me) != [0, 0]
    assert row["Reviewed"] == "yes"


def test_the_house_bots_moves_are_in_nobodys_spreadsheet(clock):
    live = Live.private()
    live.leave(1)
    while live.state.phase != "show":
        clock.run(31)
        if 0 in live.state.to_move:
            step(live.game)
    live.ask(Act.RESIGN, 0)
    reviews.complete(live.game.id)
    # The house bot errs too seldom to wait for.
    [hand] = (review := live.game.review).hands
    for judged in hand["decisions"]:
        judged["verdict"] |= {"taken": len(judged["verdict"]["options"]) - 1}
    review.given_away = None  # as for a review from before totals were kept
    review.save()
    stayed, left = (spreadsheet(player)[0] for player in players_of(live.game))
    assert float(stayed[COSTS[0]]) > 0
    assert [left[cost] for cost in COSTS] == ["0", "0"]


def test_a_blank_cost_says_why_in_its_own_row():
    me = PlayerFactory(pace="instant")
    game = open_seeds(starting.play_computer(me, LEVELS["easy"], set_up=set_up("partners")))
    submit(play_until(game, "show"), Entry(Act.RESIGN, 0))
    [row] = spreadsheet(me)
    assert [row[cost] for cost in COSTS] == ["", ""]
    assert row["Reviewed"].startswith("not yet")

    reviews.complete(game.id)
    [row] = spreadsheet(me)
    assert [float(row[cost]) for cost in COSTS] == [*in_the_review(game, me)]
    assert row["Reviewed"] == "yes"


def test_the_spreadsheet_is_the_same_however_many_games_are_read_at_a_time(monkeypatch):
    me = PlayerFactory(pace="instant")
    for _ in range(3):
        submit(game := play_until(computer_game(me), "play"), Entry(Act.RESIGN, 0))
        reviews.complete(game.id)
    at_once = spreadsheet(me)
    Review.objects.update(given_away=None)
    for module in (downloads, given_away):
        monkeypatch.setattr(module, "GAMES_AT_A_TIME", 2)
    assert spreadsheet(me) == at_once
    assert len(at_once) == 3


def test_no_rating_gives_the_result_away_before_the_last_count(monkeypatch):
    while True:
        me = PlayerFactory(self_count=True)
        live = Live(play_until(friends_game(me), "over"))
        if (record := HandRecord.objects.filter(player=me).latest("number")).hand is not None:
            break
    both = Rating.objects.filter(player__in=players_of(live.game))
    monkeypatch.setattr(views, "leaders", lambda: list(both.order_by("-ranked_value")))
    client, moved = client_of(me), "|".join(rf">{rating.value:.0f}\??<" for rating in both)

    def pages():
        return [client.get(path).text for path in ("/me", "/leaderboard")] + [live.page(0)]

    assert not any(re.search(moved, page) for page in [*pages(), live.lobby(0)])
    assert "rated game" not in pages()[0]
    assert "<dd>0 of 0</dd>" in pages()[0]
    assert 'id="graph"' not in pages()[0]
    assert spreadsheet(me) == []
    listed = client.get("/leaderboard").context["leaders"]
    assert [each.player for each in listed] == sorted(players_of(live.game), key=lambda p: p.pk)

    for crib in (False, True)[: 1 + (record.crib is not None)]:
        moves.count_own(live.game.id, 0, moves.OwnCount(record.number, 0, crib))
    assert all(re.search(moved, page) for page in pages()[:2])


def test_the_records_dont_give_the_total_of_a_hand_that_is_still_to_be_counted():
    game = play_until(computer_game(me := PlayerFactory(pace="instant", self_count=True)), "show")
    assert client_of(me).get("/me").context["statistics"].hands["best_hand"] is None
    record = me.hand_records.get()
    for crib in (False, True)[: 1 + (record.crib is not None)]:
        moves.count_own(game.id, 0, moves.OwnCount(1, 0, crib))
    assert client_of(me).get("/me").context["statistics"].hands["best_hand"] == record.hand


def test_the_leaderboard_keeps_its_own_order_where_it_differs_from_players_ratings():
    at_home = Rating(player=PlayerFactory(), value=1700, ranked_value=1490)
    away = Rating(player=PlayerFactory(), value=1510, ranked_value=1510)
    assert as_known_to(away.player, [at_home, away]) == [away, at_home]
