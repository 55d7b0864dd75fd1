"""A game that a device sends: replayed, stored once, or refused with its cause."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st
from limits import RateLimitItemPerMinute

from games.bots import levels
from games.engine.rules import RULES
from games.gamelog.entries import Act
from games.models import Game, HandRecord, Review
from offline import replaying
from tests.support.device import Device
from tests.support.factories import PlayerFactory
from tests.support.races import at_once
from tests.support.stored_games import client_of, computer_game, state_of
from verifier.receipts.verify import verify

pytestmark = pytest.mark.django_db


def send(client, game):
    body = game if isinstance(game, str | bytes) else json.dumps(game)
    return client.post("/offline/games", body, content_type="application/json")


@pytest.fixture(scope="module")
def finished():
    return Device("finished", level="medium").play_until().to_send


@pytest.mark.parametrize("rules", RULES)
def test_a_game_joins_the_records_once_unrated_with_a_review_and_a_receipt(rules):
    device, client = Device(rules, rules, muggins=rules == "short"), client_of(PlayerFactory())
    device.play_until(lambda state: state.to_move == (0,)).press("hint")
    for _ in range(2):
        address = send(client, device.play_until().to_send).json()["stored"]
    game = Game.objects.get()
    assert (state_of(game), game.rated) == (device.state, False)
    assert Review.objects.get().game == game
    assert client.get("/me").text.count("Played offline") == 1
    assert "While you were away" not in client.get("/").text
    assert 'id="rematch"' not in client.get(address).text
    receipt = client.get(f"{address}/receipt.json").json()
    assert (receipt["dealt_by"], receipt["assisted"]) == ("device", True)
    assert verify(receipt).verdict == "verified"
    assert "dealt_by" in [check.field for check in verify(receipt).checks]


@pytest.mark.django_db(transaction=True)
def test_two_tabs_that_send_a_game_at_once_store_it_once(finished):
    player = PlayerFactory()
    answers = at_once(*[lambda: send(client_of(player), finished)] * 2)
    assert ([each.status_code for each in answers], Game.objects.count()) == ([200, 200], 1)


def test_someone_who_has_only_played_offline_becomes_a_player(finished):
    client = Client(enforce_csrf_checks=True)
    assert send(client, finished).status_code == 403
    client.defaults["HTTP_X_CSRFTOKEN"] = client.get("/offline/games").json()["csrf"]
    assert send(client, finished).status_code == 200
    assert "Played offline" in client.get("/me").text


@pytest.mark.parametrize(("days_ago", "taken_as"), [(20, 20), (-3, 0), (9000, 0)])
def test_it_is_dated_by_the_device_if_that_could_be_right(finished, days_ago, taken_as):
    when = int((timezone.now() - timedelta(days=days_ago)).timestamp() * 1000)
    send(client_of(PlayerFactory()), finished | {"started": when, "moved": when})
    assert (timezone.now() - Game.objects.get().ended_at).days == taken_as


def test_their_own_counts_are_kept_and_none_is_left_waiting_here():
    device = Device("count", self_count="on").play_until(lambda state: state.phase == "show")
    for crib in (False, True):
        device.send(type="count", hand=1, crib=crib, total=7)
    device.settings["self_count"] = ""
    client = client_of(PlayerFactory(self_count=True))
    address = send(client, device.play_until().to_send).json()["stored"]
    assert list(HandRecord.objects.filter(self_count=True).values_list("hand_said")) == [(7,)]
    assert 'id="ending"' in client.get(address).text


def first(log, act, seat):
    return next(row for row in log if row[:2] == [act, seat])


def another_throw(game):
    dealt = Device("finished").state.hands[0].state.deal.hands[1]
    row = first(game["log"], "discard", 1)
    row[2] = " ".join([str(card) for card in dealt if str(card) not in row[2]][:2])


ALTERED = {
    "the computer would": another_throw,
    "move 3 is not one": lambda game: game.update(level="expert"),
    "move 3": lambda game: game.update(master="0" * 64),
    "against the rules": lambda game: first(game["log"], "play", 0).__setitem__(2, "ZZ"),
    "you could": lambda game: game["log"].insert(3, ["take", 0, "", ""]),
    "not one that the computer": lambda game: game["log"].insert(3, ["resign", 1, "", "medium/1"]),
    "one that you": lambda game: first(game["log"], "play", 0).__setitem__(3, "expert/2"),
    "isn’t finished": lambda game: game["log"].pop(),
    "over 1,500 moves": lambda game: game["log"].extend([["undo", 0, "", ""]] * 1500),
    "over 100 KB": lambda game: game.update(padding="x" * 100_000),
    "doesn’t have": lambda game: game.update(rules="partners", muggins=True),
    "in its id": lambda game: game.update(id="../../admin"),
    "in its format": lambda game: game.update(format="fifteen-two-offline/2"),
}


@pytest.mark.parametrize("cause", ALTERED)
def test_an_altered_game_is_refused_with_its_cause_and_nothing_is_stored(finished, cause):
    ALTERED[cause](game := json.loads(json.dumps(finished)))
    answer = send(client_of(PlayerFactory()), game)
    assert (answer.status_code, Game.objects.count()) == (422, 0)
    assert cause in answer.json()["refused"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.data())
def test_no_row_put_anywhere_in_a_log_breaks_the_replay(finished, data):
    log = list(finished["log"])
    values = st.sampled_from(["", "5H", "5H 5C", "7", "-1", "99", "x", "0" * 64, "²"])
    row = st.tuples(st.sampled_from(Act), st.integers(-1, 5), values, st.just(""))
    log.insert(data.draw(st.integers(0, len(log))), data.draw(row))
    sent = replaying.read(json.dumps(finished | {"log": log}).encode())
    if not replaying.why_not(sent):
        assert {entry.act for entry in sent.entries} & {"hint", "board_position", "recommit"}


def test_a_game_cannot_take_the_place_of_another(finished):
    theirs = computer_game(PlayerFactory())
    answer = send(client_of(PlayerFactory()), finished | {"id": theirs.id})
    assert "Another game has its number" in answer.json()["refused"]


def test_a_game_that_an_older_expert_began_and_this_one_finished_is_taken(monkeypatch):
    with monkeypatch.context() as older:
        older.setitem(levels.LEVELS, "expert", levels.VERSIONS["expert/1"])
        device = Device("two versions", level="expert").play_until(lambda s: len(s.hands) == 2)
    game = device.play_until().to_send
    assert {row[3] for row in game["log"]} == {"", "expert/1", levels.EXPERT.signature}
    assert replaying.why_not(replaying.read(json.dumps(game).encode())) == ""


def test_sending_is_limited(finished, monkeypatch):
    monkeypatch.setattr("offline.limits.GAMES_SENT_PER_VISITOR", RateLimitItemPerMinute(1))
    client = client_of(PlayerFactory())
    assert [send(client, finished).status_code for _ in range(2)] == [200, 429]
