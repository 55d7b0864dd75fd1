import pytest

from games.engine.rules import PARTNERS, STANDARD
from games.gamelog.entries import Act, Entry
from games.gamelog.state import Reason, Result
from games.matches import Match
from tests.support.live import Live
from tests.support.stored_games import client_of, open_seeds, players_of, room_of, state_of, submit


def won_by(side, skunks=0):
    return Result(Reason.PEGGED_OUT, side, skunks)


@pytest.mark.parametrize(("skunk_is_two", "wins"), [(False, (1, 0)), (True, (2, 0))])
@pytest.mark.parametrize("skunks", [1, 2])
def test_a_skunk_single_or_double_is_two_games_if_the_host_chose_that(skunk_is_two, wins, skunks):
    match = Match(3, skunk_is_two).after(won_by(0, skunks), first_dealer=0)
    assert match.wins == wins
    assert match.winner == (0 if skunk_is_two else None)


def test_the_loser_deals_first_in_the_next_game():
    assert Match(3).first_dealer(STANDARD) is None
    assert Match(3).after(won_by(1), first_dealer=0).first_dealer(STANDARD) == 0


def test_losing_partners_take_it_in_turn_to_deal():
    match, dealers = Match(7).after(won_by(0), first_dealer=1), []
    for _ in range(3):
        dealers.append(match.first_dealer(PARTNERS))
        match = match.after(won_by(0), dealers[-1])
    assert dealers == [3, 1, 3]


def lost_by(game, seat):
    submit(open_seeds(game), Entry(Act.RESIGN, seat))
    return Live(game)


def next_game(game):
    for seat in (0, 1):
        submit(game, Entry(Act.REMATCH, seat))
    return game.sequel


@pytest.mark.django_db
def test_a_match_goes_from_game_to_game_and_then_starts_again():
    first = lost_by(room_of("short", best_of=3), 0)
    assert "Best of 3: you trail 0–1" in first.page(0)
    assert ">Next game<" in first.page(0)
    assert "The match stands at 1–0" in first.lobby(1)

    second = lost_by(next_game(first.game), 1)
    assert second.state.cut is None
    assert second.state.hands[0].state.dealer == 0
    assert second.state.commitments[0].master != first.state.commitments[0].master
    paper = client_of(players_of(second.game)[0]).get(f"/g/{second.game.id}/receipt.json").json()
    assert paper["first_dealer"] == 0

    third = lost_by(next_game(second.game), 1)
    assert "You won the match" in third.page(0)
    assert "The match stands" not in third.lobby(1)

    again = open_seeds(next_game(third.game))
    assert again.match == Match(3)
    assert state_of(again).cut
