"""Absence, pauses, resigning and records, where three or four play."""

import pytest

from games.engine.rules import PARTNERS, STANDARD
from games.gamelog.entries import Act
from games.gamelog.errors import NotAllowed
from games.players.deleting import delete_player
from games.players.statistics import statistics
from games.store import states
from games.table.allowed import Control
from tests.live import Live
from tests.stored_games import client_of, players_of, room_of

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
    assert "While you were away, the house bot threw" in live.banner(2)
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


def test_a_restart_finds_the_game_as_it_was(live, monkeypatch):
    live.ask(Act.RESIGN, 1)
    live.play_until("show")
    before = live.state
    monkeypatch.setattr(states, "_kept", {})
    assert live.state == before


def test_whoever_resigns_hands_their_seat_to_the_house_bot(live, clock):
    live.ask(Act.RESIGN, 1)
    clock.run(1)
    assert live.state.result is None
    assert live.by_house_bot(1) == 1
    assert "resigned, so the house bot is playing their cards" in live.banner(0)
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
