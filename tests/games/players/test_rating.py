"""What a game's end does to ratings, and what its players are told."""

import random

import pytest

from games.gamelog.entries import Act, Entry, entry_for
from games.lobby import rooms
from games.store.changes import append, changing
from ratings.leaderboard import leaders
from ratings.models import LedgerRow
from tests.support.factories import PlayerFactory
from tests.support.hands import random_move
from tests.support.live import Live
from tests.support.stored_games import client_of, computer_game, players_of, step

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def ratings_of(live):
    return [player.rating.value for player in players_of(live.game)]


def test_a_game_played_out_moves_both_ratings_once_and_says_by_how_much():
    live = Live.private()
    live.play_until("over")
    winner = live.state.result.winner
    live.ask(Act.REMATCH, 0)
    assert LedgerRow.objects.count() == 2
    assert "Your rating: 1508 (+8.0)." in live.page(winner)
    assert "Your rating: 1492 (-8.0)." in live.page(1 - winner)


def test_a_game_against_the_computer_is_labelled_unrated():
    live = Live(computer_game())
    assert 'id="rated">Unrated' in live.page(0)
    live.ask(Act.RESIGN, 0)
    assert "Unrated, like every game against the computer." in live.page(0)
    assert not LedgerRow.objects.exists()


def test_an_unrated_room_stays_so_through_a_rematch():
    room = rooms.open_room(PlayerFactory(), rated=False).room
    live = Live(rooms.take_seat(room.code, PlayerFactory())).dealt()
    for act, seat in ((Act.RESIGN, 0), (Act.REMATCH, 0), (Act.REMATCH, 1)):
        live.ask(act, seat)
    assert "Unrated, as the host chose." in live.page(1)
    assert not LedgerRow.objects.exists()
    assert not room.games.filter(rated=True).exists()


def test_only_a_pairs_first_five_games_in_a_day_are_rated(clock):
    pair = PlayerFactory(), PlayerFactory()

    def play(*players):
        live = Live.private(*players)
        live.ask(Act.RESIGN, 0)
        return live

    for game in range(5):
        play(*pair[:: (-1) ** game])
    code = rooms.open_room(pair[0]).room.code
    invitation = client_of(pair[1]).post("/join", {"code": code}, follow=True).text
    assert "This game is <b>unrated</b>" in invitation
    sixth = play(*pair).page(0)
    assert 'id="rated">Unrated' in sixth
    assert "only a pair’s first five" in sixth
    assert "Your rating" in play(pair[0], PlayerFactory()).page(0)
    clock.jump(hours=12)
    assert "Your rating" in play(*pair).page(0)


def test_of_games_begun_side_by_side_those_that_say_rated_end_rated():
    pair = PlayerFactory(), PlayerFactory()
    games = [Live.private(*pair) for _ in range(6)]
    assert ['id="rated">Rated' in live.page(0) for live in games] == [True] * 5 + [False]
    for live in reversed(games):
        live.ask(Act.RESIGN, 0)
    assert ["Your rating" in live.page(0) for live in games] == [True] * 5 + [False]


def test_a_game_left_overnight_ends_rated_however_many_were_played_since(clock):
    pair = PlayerFactory(), PlayerFactory()
    overnight = Live.private(*pair)
    clock.jump(days=1)
    for _ in range(5):
        Live.private(*pair).ask(Act.RESIGN, 0)
    overnight.ask(Act.RESIGN, 0)
    assert LedgerRow.objects.count() == 12


def test_newcomers_who_resign_at_the_deal_give_no_place_and_little_rating():
    host = PlayerFactory()
    for guest in PlayerFactory.create_batch(5) * 4:
        (live := Live.private(host, guest)).ask(Act.RESIGN, 1)
    assert leaders() == []
    assert sum(row.change > 0 for row in host.ledger.all()) == 5
    assert "only five wins that newcomers give up early" in live.page(0)


def test_a_game_is_played_out_once_someone_is_past_halfway():
    early, late = Live.private(), Live.private()
    while max(late.state.scores) <= 60:
        step(late.game)
    for live in (early, late):
        live.ask(Act.RESIGN, 0)
    assert [players_of(live.game)[1].rating.played_out for live in (early, late)] == [0, 1]


def with_house_bot_share(by_bot):
    """Seat 0 has made four moves, `by_bot` of them through the house bot."""
    live = Live.private()
    made = 0
    while made < 4:
        seat = live.state.to_move[0]
        move = random_move(live.state.hands[-1].state, seat, random)
        with changing(live.game.id) as table:
            append(table, entry_for(move, "standard/1" if seat == 0 and made < by_bot else ""))
        made += seat == 0
    return live


@pytest.mark.parametrize(
    ("by_bot", "resigner", "ratings"),
    [(1, 1, [1508, 1492]), (2, 1, [1500, 1492]), (2, 0, [1492, 1508])],
)
def test_over_a_quarter_by_the_house_bot_can_lose_rating_but_not_gain(by_bot, resigner, ratings):
    live = with_house_bot_share(by_bot)
    live.ask(Act.RESIGN, resigner)
    assert ratings_of(live) == ratings
    assert ("over a quarter of the moves" in live.page(0)) == (ratings[0] == 1500)


def test_the_result_and_its_rating_stand_or_fall_together(monkeypatch):
    live = Live.private()
    monkeypatch.setattr("ratings.models.Rating.save", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError), changing(live.game.id) as table:
        append(table, Entry(Act.RESIGN, 0))
    assert live.state.result is None
    assert LedgerRow.objects.count() == 0
