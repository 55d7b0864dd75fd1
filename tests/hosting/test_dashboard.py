import re
import socket
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry as StaffAction
from django.contrib.auth.models import Permission, User
from django.test import Client
from django.utils import timezone

from games.controls import Control
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.lobby import queue, rooms
from games.models import Game, LogEntry, Review
from games.store import deadlines, reviews
from hosting import sweeper
from ratings.models import LedgerRow, Rating
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import client_of, computer_game, players_of, step
from verifier.models import Audit

pytestmark = pytest.mark.django_db

GAMES = "/admin/games/game/"


def act(client, listing, action, row):
    fields = {"action": action, "_selected_action": [row.pk], "post": "yes"}
    return client.post(listing, fields, follow=True).text


def logged():
    return [(each.object_id, each.change_message) for each in StaffAction.objects.all()]


def test_there_is_no_default_account_and_only_staff_get_in(client):
    assert not User.objects.exists()
    client.force_login(User.objects.create_user("player"))
    for path in ("/admin/", GAMES):
        assert client.get(path).url.startswith("/admin/login/")
    assert client.post("/admin/start-audit").url.startswith("/admin/login/")


def test_staff_who_may_only_look_cannot_act(client):
    user = User.objects.create_user("watcher", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_game"))
    client.force_login(user)
    live = Live.private()
    act(client, GAMES, "abort", live.game)
    assert live.state.result is None
    assert client.post("/admin/start-audit").status_code == 403


def test_the_dashboard_counts_what_is_going_on(admin_client, clock):
    Live.private().ask(Act.RESIGN, 0)
    Live.private().leave(0)
    rooms.open_room(PlayerFactory())
    queue.search(PlayerFactory())
    page = admin_client.get("/admin/").text
    tiles = re.findall(r'<b id="(\w+)">(\d+)', page)
    assert tiles[:4] == [("online", "3"), ("searches", "1"), ("rooms", "1"), ("running", "1")]
    today = timezone.now()
    for bar in (f"{today.day} {today:%b}: 1", "1480: 1", "1500: 1"):
        assert f"<title>{bar}</title>" in page


def test_a_game_whose_chore_is_overdue_is_stuck_even_under_a_fresh_lease(admin_client, clock):
    stuck, waiting = computer_game(), Live.private().game
    clock.jump(61)
    deadlines.claim_due()
    page = admin_client.get("/admin/").text
    assert stuck.id in page
    assert waiting.id not in page


def test_search_finds_a_game_by_code_id_or_player(admin_client):
    game, other = Live.private(PlayerFactory(name="Wanted Person")).game, computer_game()
    for words in (game.room.code.lower(), game.id, "wanted person"):
        page = admin_client.get(GAMES, {"q": words}).text
        assert f"{game.id}/change" in page
        assert other.id not in page


def test_not_even_staff_see_a_running_games_masters_or_hidden_cards(admin_client, clock):
    live = Live.private()
    live.play_until("show")
    live.leave(1)
    live.wish(Control.TAKE_OVER, 0)
    address = f"{GAMES}{live.game.id}/change/"
    old, new = live.state.commitments[0].master, live.state.proposed.master
    assert not re.search(f"{old}|{new}", admin_client.get(address).text)

    live.give_seeds(0)
    live.play_until("play")
    step(live.game)
    page = admin_client.get(address).text
    counted, running = live.state.hands
    shown = re.findall(r"<td>(?:discard|play|go)</td><td><code>(.*?)</code>", page)
    assert shown == [*(m.value for m in counted.moves), *["(hidden)"] * 2, running.moves[2].value]
    assert old in page
    assert new not in page
    assert admin_client.get(GAMES, {"log__value__startswith": new[0]}).status_code == 400

    live.ask(Act.RESIGN, 0)
    assert new in admin_client.get(address).text


def test_a_list_can_be_filtered_only_as_it_offers(admin_client):
    assert admin_client.get(GAMES, {"phase__exact": "over"}).status_code == 200
    guess = {"seed_words__startswith": "a"}
    assert admin_client.get("/admin/accounts_anon/player/", guess).status_code == 400


def test_moves_and_the_ledger_are_read_only(admin_client):
    live = Live.private()
    live.ask(Act.RESIGN, 0)
    row = LedgerRow.objects.first()
    for listing, pk in ((GAMES, live.game.pk), ("/admin/ratings/ledgerrow/", row.pk)):
        assert admin_client.get(f"{listing}{pk}/change/").status_code == 200
        for path in (f"{pk}/change/", f"{pk}/delete/", "add/"):
            assert admin_client.post(listing + path, {"post": "yes"}).status_code == 403
    assert admin_client.get(f"/admin/games/{LogEntry._meta.model_name}/").status_code == 404


def test_every_list_opens(admin_client):
    Live.private().ask(Act.RESIGN, 0)
    Audit.objects.create()
    lists = set(re.findall(r'href="(/admin/\w+/\w+/)"', admin_client.get("/admin/").text))
    assert len(lists) == 13
    assert {admin_client.get(path, {"q": "x"}).status_code for path in lists} == {200}


def test_aborting_ends_a_game_unrated_closes_its_room_and_is_logged(admin_client):
    live = Live.private()
    assert "Aborted game" in act(admin_client, GAMES, "abort", live.game)
    assert "already over" in act(admin_client, GAMES, "abort", live.game)
    assert "by the site’s operator" in live.page(0)
    assert logged() == [(live.game.id, "Aborted it.")]
    assert LedgerRow.objects.count() == 0
    with pytest.raises(rooms.RoomExpired):
        rooms.find(live.game.room.code, PlayerFactory())


def test_voiding_a_game_rates_everyone_as_if_it_had_never_been(admin_client):
    pair = PlayerFactory.create_batch(2)
    first, second = Live.private(*pair), Live.private(*pair)
    for live in (first, second):
        live.ask(Act.RESIGN, 0)
    assert "Voided game" in act(admin_client, GAMES, "void", first.game)
    assert "no rating to void" in act(admin_client, GAMES, "void", first.game)
    assert sorted(Rating.objects.values_list("value", "games")) == [(1492, 1), (1508, 1)]
    assert "voided this game" in first.page(0)
    assert "1492 (-8.0)" in second.page(0)
    assert logged() == [(first.game.id, "Voided it.")]
    assert Game.objects.get(pk=first.game.pk).winner == 1


@pytest.mark.parametrize("select_across", ["0", "1"])
@pytest.mark.parametrize("action", ["abort", "void"])
def test_an_action_does_nothing_until_it_is_confirmed(admin_client, action, select_across):
    live, other = Live.private(PlayerFactory(name="Wanted Person")), Live.private()
    if action == "void":
        live.ask(Act.RESIGN, 0)
        other.ask(Act.RESIGN, 0)
    listing = f"{GAMES}?q=wanted"
    fields = {"action": action, "_selected_action": live.game.pk, "select_across": select_across}
    page = admin_client.post(listing, fields | {"index": 0}).text
    assert f"{action.capitalize()} 1 game?" in page
    assert "Wanted Person and" in page
    assert logged() == []

    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))
    admin_client.post(listing, form)
    assert logged() == [(live.game.id, f"{action.capitalize()}ed it.")]


def test_a_voided_game_is_marked_and_its_table_is_drawn_again(admin_client):
    voided, kept = Live.private(), Live.private()
    for live in (voided, kept):
        live.ask(Act.RESIGN, 0)
    before = Game.objects.get(pk=voided.game.pk).revision
    act(admin_client, GAMES, "void", voided.game)
    assert Game.objects.get(pk=voided.game.pk).revision == before + 1

    for wanted, live, mark in (("1", voided, "Voided"), ("0", kept, "Yes")):
        page = admin_client.get(GAMES, {"voided": wanted}).text
        assert re.findall(r'class="field-id"><a [^>]+>(\w+)', page) == [live.game.id]
        assert re.findall(r'class="field-rating">(\w+)', page) == [mark]
        assert f'"readonly">{mark}<' in admin_client.get(f"{GAMES}{live.game.id}/change/").text


def test_the_winner_is_named(admin_client):
    live = Live.private(PlayerFactory(name="First Seat"))
    live.ask(Act.RESIGN, 1)
    assert 'class="field-won_by">First Seat<' in admin_client.get(GAMES).text
    assert '"readonly">First Seat<' in admin_client.get(f"{GAMES}{live.game.id}/change/").text


def test_ratings_and_changes_are_rounded(admin_client):
    Live.private().ask(Act.RESIGN, 0)
    LedgerRow.objects.update(change=7.815873, after=1515.815873)
    Rating.objects.update(value=1515.815873)
    for model, shown in ((Rating, [">1516<"]), (LedgerRow, [">+7.8<", ">1516<"])):
        listing = f"/admin/ratings/{model._meta.model_name}/"
        for path in (listing, f"{listing}{model.objects.first().pk}/change/"):
            page = admin_client.get(path).text
            assert [figure for figure in shown if figure not in page] == []
            assert ".81587" not in page


@pytest.mark.parametrize(
    "link",
    [
        "https://cribbage.example.org/g/{id}",
        "look at http://host:8000/g/{id}/review?hand=2#replay please",
        "/g/{id}/receipt.json",
        "https://cribbage.example.org/r/{code}?fbclid=abc",
    ],
)
def test_search_takes_a_pasted_link(admin_client, link):
    game, _ = Live.private().game, Live.private()
    page = admin_client.get(GAMES, {"q": link.format(id=game.id, code=game.room.code.lower())}).text
    assert re.findall(r'class="field-id"><a [^>]+>(\w+)', page) == [game.id]


def test_the_ledger_is_searched_by_a_games_link(admin_client):
    games = [Live.private(), Live.private()]
    for live in games:
        live.ask(Act.RESIGN, 0)
    page = admin_client.get("/admin/ratings/ledgerrow/", {"q": f"http://x/g/{live.game.id}"}).text
    assert re.findall(r'class="field-game_id">(\w+)', page) == [live.game.id] * 2


def test_a_review_that_was_given_up_is_listed_and_can_be_tried_again(admin_client):
    live = Live.private()
    live.ask(Act.RESIGN, 0)
    assert "has no failed review" in act(admin_client, GAMES, "review_again", live.game)
    Review.objects.update(tries=reviews.MOST_TRIES)
    assert f"?q={live.game.id}" in admin_client.get("/admin/").text
    act(admin_client, GAMES, "review_again", live.game)
    assert 'id="failed-reviews">none' in admin_client.get("/admin/").text
    assert reviews.claim().pk == live.game.id


@pytest.mark.django_db(transaction=True)
def test_a_hidden_name_leaves_every_page_and_cannot_be_taken_again(admin_client):
    live = Live.private(PlayerFactory(name="Rude Words"))
    player, drawn = players_of(live.game)[0], Game.objects.get().revision
    for _ in range(2):
        act(admin_client, "/admin/accounts_anon/player/", "hide_name", player)
    assert Game.objects.get().revision > drawn  # so that the open tables are drawn again
    assert "Rude" not in live.page(1) + Client().get(f"/g/{live.game.id}/receipt.json").text
    assert client_of(player).post("/settings/name", {"name": "rude words"}).status_code == 422
    assert logged() == [(str(player.pk), "Hid the name Rude Words.")]


def test_an_audit_is_started_one_at_a_time_and_logged(admin_client, monkeypatch):
    started = []
    monkeypatch.setattr("verifier.tasks.start", started.append)
    for _ in range(2):
        admin_client.post("/admin/start-audit")
    assert started == [Audit.objects.get()]
    assert logged() == [(str(started[0].pk), "Started it.")]


@pytest.mark.parametrize(("seconds", "status", "state"), [(1, 200, "ok"), (11, 503, "down")])
def test_healthz_reports_the_sweeper(client, monkeypatch, settings, seconds, status, state):
    settings.REDIS_URL = ""
    monkeypatch.setattr(sweeper.progress, "swept_at", timezone.now() - timedelta(seconds=seconds))
    response = client.get("/healthz")
    assert response.status_code == status
    assert response.json() == {"database": "ok", "redis": "not used", "sweeper": state}


def test_healthz_reports_a_redis_that_is_down(client, settings):
    with socket.socket() as deaf:  # Ours, and bound, but not listening.
        deaf.bind(("127.0.0.1", 0))
        settings.REDIS_URL = f"redis://127.0.0.1:{deaf.getsockname()[1]}"
        response = client.get("/healthz")
    assert response.status_code == 503
    assert response.json()["redis"] == "down"


def test_a_finished_games_table_can_be_closed_and_its_result_stands(admin_client):
    live = Live.private()
    live.ask(Act.RESIGN, 0)
    live.ask(Act.REMATCH, 0)
    act(admin_client, GAMES, "abort", live.game)
    assert live.state.result.winner == 1
    assert "This table is closed." in live.page(1)
    assert "rematch" not in live.lobby(1)
    with pytest.raises(NotAllowed):
        live.ask(Act.REMATCH, 1)
