import pytest

from games import moderation
from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry, Why
from games.gamelog.errors import NotAllowed, Repeated
from games.models import Game
from games.outcomes import Tally
from games.players.tallies import tallies
from games.store import loading
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    play_until,
    players_of,
    seated_friends,
    state_of,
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

    old, new = state_of(game), state_of(game.sequel)
    assert new.phase == "committing"
    assert players_of(game.sequel) == players_of(game)
    assert new.commitments[0].master != old.commitments[0].master


def test_the_computer_always_agrees():
    game = resigned(computer_game(level="hard"), 0)
    submit(game, Entry(Act.REMATCH, 0))
    assert game.sequel.seats.get(index=1).level == "hard"


def test_a_games_end_is_stored_with_its_skunks():
    game = play_until(computer_game(), "over")
    scores = state_of(game).scores
    assert game.reason == "121"
    assert game.winner == scores.index(121)
    assert game.skunks == (min(scores) <= 90) + (min(scores) <= 60)
    assert game.due_at is None


def test_resigning_is_a_loss_but_no_skunk():
    game = resigned(friends_game(), 1)
    assert game.reason == "resigned"
    assert game.winner == 0
    assert game.skunks == 0


def test_the_tally_is_between_these_two_in_either_seat_and_up_to_this_game():
    north, south = PlayerFactory(), PlayerFactory()
    first = resigned(friends_game(north, south), 1)
    second = resigned(friends_game(south, north), 0)
    resigned(friends_game(north, PlayerFactory()), 1)
    resigned(computer_game(south), 0)
    third = resigned(friends_game(north, south), 0)
    Game.objects.filter(pk=first.pk).update(skunks=1)
    Game.objects.filter(pk=second.pk).update(skunks=2)

    assert tallies(loading.load(first.id)) == [Tally(1, 1, 0), Tally(0, 0, 0)]
    assert tallies(loading.load(third.id)) == [Tally(2, 1, 1), Tally(1, 0, 0)]
    assert "(1 skunk and 1 double skunk)" in client_of(south).get(third.get_absolute_url()).text


def test_each_level_of_the_computer_has_its_own_tally():
    me = PlayerFactory()
    games = [resigned(computer_game(me, level), 0) for level in ("easy", "hard", "easy")]
    assert [tally.wins for tally in tallies(loading.load(games[-1].id))] == [0, 2]


def test_an_offer_can_be_withdrawn_until_it_is_taken_up():
    live = Live(resigned(friends_game(), 0))
    live.ask(Act.REMATCH, 0)
    assert 'data-send="withdraw"' in live.page(0)
    live.ask(Act.WITHDRAW, 0)
    assert "Would like a rematch" not in live.lobby(1)
    live.ask(Act.REMATCH, 1)
    assert Game.objects.count() == 1
    live.ask(Act.REMATCH, 0)
    with pytest.raises(NotAllowed, match="already begun"):
        live.ask(Act.WITHDRAW, 1)


def test_a_game_that_the_operator_ended_has_no_rematch():
    live = Live.private()
    moderation.halt(live.game.id)
    assert ">Rematch<" not in live.page(0)
    with pytest.raises(NotAllowed):
        live.ask(Act.REMATCH, 0)


@pytest.mark.parametrize("seated", [lambda: Live(seated_friends()), Live.paired])
def test_a_seed_left_on_another_device_gets_a_new_game_and_never_a_re_roll(seated):
    live = seated()
    for seat in (0, 1):
        live.ask(Act.COMMIT, seat, sha256(f"seed-{seat}"))
    with pytest.raises(NotAllowed):  # Until a seed is open, it can simply commit anew.
        live.ask(Act.ABORT, 1, Why.AFRESH)
    live.ask(Act.OPEN, 0, "seed-0")
    live.ask(Act.ABORT, 1, Why.AFRESH)

    assert live.state.commitments[0].master in live.page(0)
    live.game.refresh_from_db()
    afresh = Live(live.game.sequel).seated().dealt()
    assert players_of(afresh.game) == players_of(live.game)
    assert afresh.state.commitments[0].master != live.state.commitments[0].master
    assert "Your part of the shuffle was left in another browser" in afresh.banner(1)
    assert 'id="rated">Rated' in afresh.page(0)
    assert "While you were away" not in live.lobby(0)
    with pytest.raises(NotAllowed):
        live.ask(Act.REMATCH, 0)


@pytest.mark.django_db
@pytest.mark.parametrize(("seated", "stands"), [(Live.public, False), (Live.private, True)])
def test_a_strangers_offer_goes_with_them_and_a_friends_stands(seated, stands):
    live = seated()
    live.ask(Act.RESIGN, 0)
    live.ask(Act.REMATCH, 0)
    live.leave(0)
    assert ("would like a rematch" in live.page(1)) == stands
    live.ask(Act.REMATCH, 1)
    live.game.refresh_from_db()
    assert (live.game.sequel is not None) == stands
