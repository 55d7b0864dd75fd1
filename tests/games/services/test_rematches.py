import pytest

from games.match.entries import Act, Entry
from games.match.errors import Repeated
from games.models import Game
from games.services import records, tables
from games.services.records import Tally
from tests.factories import PlayerFactory
from tests.stored_games import (
    client_of,
    computer_game,
    friends_game,
    match_of,
    play_until,
    players_of,
    submit,
)

pytestmark = pytest.mark.django_db


def resigned(game, seat):
    submit(game, Entry(Act.RESIGN, seat))
    return game


def test_a_rematch_between_friends_needs_both_and_has_new_seeds():
    game = resigned(friends_game(), 0)
    submit(game, Entry(Act.REMATCH, 0))
    with pytest.raises(Repeated):
        submit(game, Entry(Act.REMATCH, 0))
    assert game.sequel is None
    submit(game, Entry(Act.REMATCH, 1))

    old, new = match_of(game), match_of(game.sequel)
    assert (new.phase, players_of(game.sequel)) == ("committing", players_of(game))
    assert new.commitments[0].master != old.commitments[0].master


def test_the_computer_always_agrees():
    game = resigned(computer_game(level="hard"), 0)
    submit(game, Entry(Act.REMATCH, 0))
    assert game.sequel.seats.get(index=1).level == "hard"


def test_a_games_end_is_stored_with_its_skunks():
    game = play_until(computer_game(), "over")
    scores = match_of(game).scores
    assert (game.reason, game.winner) == ("121", scores.index(121))
    assert (game.skunks, game.due_at) == ((min(scores) <= 90) + (min(scores) <= 60), None)


def test_resigning_is_a_loss_but_no_skunk():
    game = resigned(friends_game(), 1)
    assert (game.reason, game.winner, game.skunks) == ("resigned", 0, 0)


def test_the_tally_is_between_these_two_in_either_seat_and_up_to_this_game():
    north, south = PlayerFactory(), PlayerFactory()
    first = resigned(friends_game(north, south), 1)
    second = resigned(friends_game(south, north), 0)
    resigned(friends_game(north, PlayerFactory()), 1)
    resigned(computer_game(south), 0)
    third = resigned(friends_game(north, south), 0)
    Game.objects.filter(pk=first.pk).update(skunks=1)
    Game.objects.filter(pk=second.pk).update(skunks=2)

    assert records.tallies(tables.load(first.id)) == [Tally(1, 1, 0), Tally(0, 0, 0)]
    assert records.tallies(tables.load(third.id)) == [Tally(2, 1, 1), Tally(1, 0, 0)]
    assert "(1 skunk and 1 double skunk)" in client_of(south).get(third.get_absolute_url()).text


def test_each_level_of_the_computer_has_its_own_tally():
    me = PlayerFactory()
    games = [resigned(computer_game(me, level), 0) for level in ("easy", "hard", "easy")]
    assert [tally.wins for tally in records.tallies(tables.load(games[-1].id))] == [0, 2]
