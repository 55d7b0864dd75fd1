import csv
import json
from io import BytesIO
from statistics import fmean
from zipfile import ZipFile

import pytest

from games.engine.events import Shown
from games.engine.items import points_of
from games.gamelog.entries import Act, Entry
from games.store import reviews
from records import downloads, progress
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


def resigned(game, seat=0):
    submit(play_until(game, "show"), Entry(Act.RESIGN, seat))
    return game


def test_each_players_figures_are_split_by_who_really_dealt():
    game = play_until(friends_game(), "over")
    reviews.complete(game.id)
    hands = [hand.state for hand in state_of(game).hands]
    for seat, player in enumerate(players_of(game)):
        assert [cost.dealer for cost in progress.costs(player)] == [
            hand.dealer == seat for hand in hands
        ]
        shows = [
            (hand.dealer == seat, event.crib, points_of(event.items))
            for hand in hands
            for event in hand.events
            if isinstance(event, Shown) and event.counted and event.seat == seat
        ]
        averages = progress.averages(player)
        for name, which in (
            ("hand_as_dealer", (True, False)),
            ("hand_as_non_dealer", (False, False)),
            ("own_crib", (True, True)),
        ):
            assert averages[name] == pytest.approx(fmean(s[2] for s in shows if s[:2] == which))
        assert (averages["hands"], averages["games"]) == (len(hands), 1)
        best = [each.points for each in progress.best_shows(player)]
        assert best == sorted((show[2] for show in shows), reverse=True)[:3]

    page = client_of(player).get("/improve").text
    for part in ("costs-as-dealer", "costs-as-non-dealer", "averages"):
        assert f'id="{part}"' in page
    assert 'id="best-shows"' in client_of(player).get("/me").text


def test_a_game_that_is_still_going_gives_no_best_hand_and_is_in_no_download():
    game = play_until(computer_game(me := PlayerFactory(pace="instant")), "show")
    assert me.hand_records.filter(game=game).exists()
    assert progress.best_shows(me) == []
    client = client_of(me)
    assert len(client.get("/me/games.csv").text.splitlines()) == 1
    assert ZipFile(BytesIO(client.get("/me/receipts.zip").content)).namelist() == []


def test_a_stranger_downloads_nothing(client):
    resigned(friends_game())
    for download in ("/me/games.csv", "/me/receipts.zip"):
        assert client.get(download).status_code == 403
    newcomer = client_of(PlayerFactory())
    assert len(newcomer.get("/me/games.csv").text.splitlines()) == 1
    assert ZipFile(BytesIO(newcomer.get("/me/receipts.zip?part=x").content)).namelist() == []


def test_the_spreadsheet_has_a_row_for_each_game_and_no_formula():
    me = PlayerFactory(pace="instant")
    lost, won = resigned(computer_game(me)), resigned(friends_game(me), seat=1)
    friend = players_of(won)[1]
    friend.name = "=Zoë"
    friend.save()
    reviews.complete(lost.id)

    text = client_of(me).get("/me/games.csv").content.decode("utf-8-sig")
    first, second = csv.DictReader(text.splitlines())
    assert (first["Result"], first["How"], first["Rating change"]) == ("lost", "resigned", "")
    assert (int(first["Your score"]), int(first["Their score"])) == state_of(lost).scores
    cost = me.hand_records.get(game=lost).discard_cost
    assert float(first["Given away in discards"]) == round(cost, 2)
    assert (second["Result"], second["Against"]) == ("won", "'=Zoë")
    assert second["Address"] == f"http://testserver/g/{won.id}"


def test_the_receipts_are_those_of_each_games_own_page_in_as_many_files_as_it_takes(monkeypatch):
    monkeypatch.setattr(downloads, "RECEIPTS_A_FILE", 2)
    client = client_of(me := PlayerFactory(pace="instant"))
    games = [resigned(start(me)) for start in (computer_game, friends_game, computer_game)]
    assert client.get("/me").text.count("/me/receipts.zip?part=") == 2
    files = [ZipFile(BytesIO(client.get(f"/me/receipts.zip?part={n}").content)) for n in (1, 2)]
    assert [json.loads(file.read(name)) for file in files for name in file.namelist()] == [
        client.get(f"/g/{game.id}/receipt.json").json() for game in games
    ]
