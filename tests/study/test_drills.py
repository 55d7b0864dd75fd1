from datetime import timedelta
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from django.utils import timezone

from accounts_anon.models import Player
from games import housekeeping
from games.engine.view import seat_view
from games.gamelog.earlier import after_moves
from games.gamelog.entries import Act, Entry
from games.models import Drill
from games.positions.drills import Kind, is_clear
from games.positions.position import Position
from games.store import reviews
from records.deleting import delete_player
from study.drills import drills
from tests.support.factories import PlayerFactory
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    play_until,
    players_of,
    state_of,
    submit,
)

pytestmark = pytest.mark.django_db

FIVES = "/drills/discards?cards=2C+5C+5D+5H+9D+JS&me=0&them=0&dealer=0"
BEST, BAD = {"throw": ["2C", "9D"]}, {"throw": ["5C", "5D"]}
NOTHING = "/drills/counting?cards=2C+4D+6H+8S+KC&crib=0"


@pytest.fixture
def me():
    return PlayerFactory(pace="instant")


@pytest.fixture
def client(me):
    return client_of(me)


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_asks_a_new_question_and_stores_nothing_until_it_is_answered(client, kind):
    first, second = (client.get(f"/drills/{kind}").url for _ in range(2))
    assert first != second
    page = client.get(first).text
    assert f"<h1>{kind.capitalize()}</h1>" in page
    assert 'id="choices"' not in page
    assert not Drill.objects.exists()


def test_a_right_answer_gets_its_reason_and_never_comes_back(client):
    page = client.post(FIVES, BEST, follow=True).text
    assert "<b>Right.</b>" in page
    assert "You kept the three fives and the jack for" in page
    assert "1 of your last 1 right." in page
    assert Drill.objects.get().due_at is None


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt(client, time_machine):
    assert "<b>Not right.</b>" in client.post(FIVES, BAD, follow=True).text
    waits = []
    while due_at := Drill.objects.get().due_at:
        waits.append(round((due_at - timezone.now()) / timedelta(days=1)))
        assert client.get("/drills/mistakes").url == "/drills"
        time_machine.move_to(due_at + timedelta(minutes=1))
        assert client.get("/drills/discards").url == FIVES
        assert "Back again" in client.get("/drills/mistakes", follow=True).text
        page = client.post(FIVES, BEST, follow=True).text
    assert waits == [1, 2, 6]
    assert "You have learnt this one." in page


def test_a_second_slip_shortens_the_wait(me, time_machine):
    waits = []
    for right in (False, True, True, False):
        drills.answer(me, Kind.PEGGING, "cards=", right=right)
        waits.append(Drill.objects.get().due_at - timezone.now())
        time_machine.move_to(Drill.objects.get().due_at + timedelta(minutes=1))
    assert waits[3] < waits[2]


def test_answering_again_with_the_answer_in_view_changes_nothing(client):
    client.post(FIVES, BAD)
    before = Drill.objects.values().get()
    client.post(FIVES, BEST)
    assert Drill.objects.values().get() == before


@pytest.mark.parametrize(
    ("address", "answer", "advice"),
    [
        (FIVES, {"throw": ["2C"]}, "Choose two cards."),
        (FIVES, {"throw": ["2C", "AS"]}, "Choose two cards."),
        (FIVES, {"throw": ["<b>"]}, "Choose two cards."),
        (NOTHING, {"total": "30"}, "A total is a whole number"),
        (NOTHING, {"total": ""}, "A total is a whole number"),
    ],
)
def test_what_is_no_answer_is_asked_again_and_not_counted(client, address, answer, advice):
    assert advice in client.post(address, answer).text
    assert not Drill.objects.exists()


@pytest.mark.parametrize(("total", "right"), [(0, True), (19, True), (2, False)])
def test_a_count_is_checked_and_shown(client, total, right):
    page = client.post(NOTHING, {"total": total}, follow=True).text
    assert "Nineteen: a score that no hand can make" in page
    assert Drill.objects.get().right == right


def test_a_games_worst_mistakes_are_due_at_once_for_the_player_who_made_them():
    game = play_until(friends_game(), "over")
    for _ in range(2):
        reviews.complete(game.id)
    for seat, player in enumerate(players_of(game)):
        assert player.drills.count() == drills.MISTAKES_FROM_A_GAME
        asked = client_of(player).get("/drills/mistakes", follow=True)
        assert "From your game" in asked.text
        [cards] = parse_qs(urlsplit(asked.redirect_chain[0][0]).query)["cards"]
        thrown = game.log.filter(seat=seat, act=Act.DISCARD).values_list("value", flat=True)
        assert any(set(each.split()) < set(cards.split()) for each in thrown)

    delete_player(players_of(game)[0])
    assert Drill.objects.count() == drills.MISTAKES_FROM_A_GAME


def test_the_costliest_mistakes_are_drilled_though_two_better_choices_are_close():
    game = play_until(friends_game(), "over")
    reviews.complete(game.id)
    state, were_close = state_of(game), []
    for seat, player in enumerate(players_of(game)):
        made = [
            (each.verdict, seat_view(after_moves(state, n, each.step - 1).hands[-1].state, seat))
            for n, hand in enumerate(reviews.read(game.review), start=1)
            for each in hand.decisions
            if each.seat == seat
        ]
        worst = sorted(made, key=lambda each: -each[0].chance_lost)[: drills.MISTAKES_FROM_A_GAME]
        questions = {urlencode(Position.of(view).query) for _, view in worst}
        assert set(player.drills.values_list("question", flat=True)) == questions
        were_close += [not is_clear(Position.of(view), each.options) for each, view in worst]
    assert any(were_close)


@pytest.mark.parametrize(("room", "kept"), [(50, True), (0, False)])
def test_games_add_no_more_to_a_long_backlog(me, monkeypatch, room, kept):
    monkeypatch.setattr(drills, "MOST_BEING_LEARNT", room)
    game = play_until(computer_game(me), "show")
    submit(game, Entry(Act.READY, 0))
    submit(play_until(game, "show"), Entry(Act.RESIGN, 0))
    reviews.complete(game.id)
    assert me.drills.exists() == kept


def test_someone_who_only_drills_is_not_cleared_away(client, me, time_machine):
    client.post(FIVES, BAD)
    idler = PlayerFactory()
    time_machine.move_to(timezone.now() + housekeeping.IDLE_NEWCOMERS_KEPT * 2)
    housekeeping.clean_up()
    assert list(Player.objects.filter(pk__in=[me.pk, idler.pk])) == [me]
