"""Absence, pauses, resigning and records, where three or four play."""

import pytest
from django.test import Client

from friends.regulars import regulars_of
from games.controls import Control
from games.engine.rules import PARTNERS, STANDARD
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.players.tallies import tallies
from games.store import loading
from records.deleting import delete_player
from records.statistics import statistics
from tests.support.live import Live
from tests.support.stored_games import client_of, forget, players_of, room_of, step

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def dealt(form):
    return Live(room_of(form)).seated().dealt()


@pytest.fixture(params=["three-handed", "partners"])
def live(request, clock):
    return dealt(request.param)


def test_the_house_bot_covers_whoever_is_away_until_they_return(live, clock):
    live.leave(1)
    live.leave(2)
    clock.run(29)
    assert live.by_house_bot(1) == 0
    clock.run(2)
    assert [live.by_house_bot(seat) for seat in range(3)] == [0, 1, 1]

    live.arrive(2)
    assert "While you were away, the computer threw" in live.banner(2)
    live.play_until("show")
    assert live.by_house_bot(2) == 1


def test_nobody_can_take_the_game_or_the_deal(live, clock):
    live.play_until("show")
    live.leave(2)
    clock.run(minutes=10)
    assert "Take" not in live.banner(0)
    with pytest.raises(NotAllowed, match="nobody can take the game"):
        live.ask(Act.TAKE, 0)
    with pytest.raises(NotAllowed, match="everyone’s seeds"):
        live.wish(Control.TAKE_OVER, 0)


def test_a_pause_ends_only_when_everyone_is_back(live, clock):
    live.ask(Act.PAUSE, 1)
    live.leave(2)
    clock.run(hours=1)
    with pytest.raises(NotAllowed, match="until everyone is here"):
        live.ask(Act.RESUME, 0)
    live.arrive(2)
    live.ask(Act.RESUME, 0)
    assert not live.state.paused
    assert live.by_house_bot(2) == 0


def test_a_restart_finds_the_game_as_it_was(live):
    live.ask(Act.RESIGN, 1)
    live.play_until("show")
    before = live.state
    forget(live.game)
    assert live.state == before


def test_whoever_resigns_hands_their_seat_to_the_house_bot(live, clock):
    live.ask(Act.RESIGN, 1)
    clock.run(1)
    assert live.state.result is None
    assert live.by_house_bot(1) == 1
    assert "resigned, so the computer is playing their cards" in live.banner(0)
    assert live.game.get_absolute_url() not in live.lobby(1)
    with pytest.raises(NotAllowed, match="You have resigned"):
        live.ask(Act.PAUSE, 1)


def test_the_game_ends_when_the_last_person_resigns(live):
    for seat in sorted(live.state.people):
        live.ask(Act.RESIGN, seat)
    assert live.state.result.reason == "resigned"


def test_a_player_who_deletes_themselves_leaves_the_game_to_the_others(live):
    delete_player(players_of(live.game)[2])
    live.play_until("show")
    assert live.state.resigned == {2}
    assert live.state.result is None


def test_partners_share_a_result_which_is_kept_apart_from_the_standard_game(clock):
    live = dealt("partners")
    live.play_until("over")
    players, winner = players_of(live.game), live.state.result.winner
    for seat, player in enumerate(players):
        [(against, games)] = statistics(player, PARTNERS).games
        assert against == "People"
        assert games["won"] == (seat % 2 == winner)
        assert statistics(player, STANDARD).hands["played"] == 0
    assert f"with {players[2].name}" in client_of(players[0]).get("/me").text

    for seat in range(4):
        assert live.game.sequel is None
        live.ask(Act.REMATCH, seat)
        live.game.refresh_from_db()
    assert players_of(live.game.sequel) == players


def test_whoever_resigned_first_is_not_made_the_winner_and_keeps_their_seat_by_staying():
    game = room_of("three-handed", people=2)
    client_of(players_of(game)[0]).post(f"/g/{game.id}/arrange", {"fill": ""})
    live = Live(game).seated().dealt()
    live.ask(Act.RESIGN, 1)
    live.ask(Act.RESIGN, 0)
    assert live.state.result.winner == 2
    live.ask(Act.REMATCH, 0)
    game.refresh_from_db()
    assert players_of(game.sequel) == players_of(game)
    assert game.sequel.get_absolute_url() in live.page(1)


def others_of(live, seat):
    return sorted(live.state.people - {seat})


@pytest.mark.parametrize("how", ["the others look away", "they pause first"])
def test_after_the_cover_time_the_others_can_give_an_absent_seat_to_the_house_bot(live, clock, how):
    if how == "they pause first":
        live.ask(Act.PAUSE, 2)
    live.leave(2)
    if how == "the others look away":
        [live.leave(seat) for seat in others_of(live, 2)]
        clock.run(15)
        [live.arrive(seat) for seat in others_of(live, 2)]
    clock.run(29)
    assert "Let the computer play" not in live.banner(0)
    clock.run(1)
    assert "Let the computer play" in live.banner(0)
    assert live.by_house_bot(2) == 0
    live.wish(Control.COVER, 0)
    clock.run(0)
    assert live.by_house_bot(2) == 1


@pytest.mark.parametrize("absent", [0, 2])
def test_the_others_can_begin_without_one_who_left_before_the_deal(clock, absent):
    live = Live(room_of("three-handed")).seated()
    live.leave(absent)
    clock.run(29)
    with pytest.raises(NotAllowed):
        live.wish(Control.COVER, 1)
    clock.run(1)
    live.wish(Control.COVER, 1)
    sequel = Live(loading.load(live.game.id).game.sequel).dealt()
    assert sequel.state.bots == {absent}
    assert sequel.game.get_absolute_url() in live.page(1)
    assert "You had left the table, so the others began with the computer" in live.lobby(absent)
    assert sequel.game.get_absolute_url() not in live.page(absent)
    sequel.play_until("show")
    assert 'data-phase="show"' in sequel.page(1)


def won_by_the_side_of_someone_who_resigned(form):
    """Returns the game, and their seat. Whoever is far ahead near the end resigns."""
    while True:
        live = dealt(form)
        while max(live.state.scores) < 112 and not live.state.result:
            step(live.game)
        if not live.state.result:
            live.ask(Act.RESIGN, seat := live.state.scores.index(max(live.state.scores)))
            assert "Resigned" in live.page(1 - bool(seat)) or live.state.phase == "show"
            live.play_until("over")
            if live.state.result.winner == seat:
                return live, seat


@pytest.mark.sqlite_only
@pytest.mark.parametrize("form", ["three-handed", "partners"])
def test_whoever_resigns_has_lost_everywhere_though_their_cards_get_home_first(form):
    live, seat = won_by_the_side_of_someone_who_resigned(form)
    players = players_of(live.game)
    quitter, rival = players[seat], players[seat - 1]
    winner = "The computer" if form == "three-handed" else players[seat + 2].name
    for page in (live.page(seat - 1), Client().get(live.game.get_absolute_url()).text):
        assert f'id="result">{winner} won<' in page
        assert f"{quitter.name} resigned, and so lost." in page
    assert "You resigned, and so lost." in live.page(seat)
    assert {each.wins for each in tallies(loading.load(live.game.id))} == {0}
    [regular] = regulars_of(quitter, only=rival.pk)
    assert (regular.wins, regular.losses) == (0, 1)
    assert "Lost by resignation" in client_of(quitter).get("/me").text


def test_a_pause_stops_the_computer_too(live, clock):
    live.ask(Act.RESIGN, 1)
    live.ask(Act.PAUSE, 0)
    clock.run(60)
    assert live.by_house_bot(1) == 0
    live.ask(Act.RESUME, 0)
    clock.run(0)
    assert live.by_house_bot(1) == 1
