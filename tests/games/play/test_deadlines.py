from datetime import timedelta

import pytest

from accounts_anon.models import Player
from games.bots.cores import TURNS
from games.bots.levels import EXPERT
from games.engine.cards import codes
from games.gamelog.entries import Act, Entry
from games.models import Game
from games.play import chores, computer
from games.store import changes, deadlines, loading
from tests.support.factories import PlayerFactory
from tests.support.stored_games import computer_game, friends_game, state_of, step, submit

pytestmark = pytest.mark.django_db


def computer_to_play(pace):
    """A game in which the computer must answer a card that has just been laid."""
    game = computer_game()
    while not (state_of(game).to_move == (1,) and state_of(game).hands[-1].state.sequence):
        step(game)
    Player.objects.update(pace=pace)
    table = loading.load(game.id)
    changes.set_deadline(table)
    table.save()
    return table.game


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 2), ("normal", 1), ("instant", 0)])
def test_the_computer_plays_at_the_players_pace(pace, seconds):
    game = computer_to_play(pace)
    assert game.due_at - game.moved_at == timedelta(seconds=seconds)


def test_a_chore_is_not_done_early(time_machine):
    game = computer_to_play("relaxed")
    time_machine.move_to(game.moved_at + timedelta(seconds=1.9), tick=False)
    chores.do_next(game.id)
    assert state_of(game).version == game.version


def test_attending_twice_makes_one_move():
    game = computer_game()
    chores.do_next(game.id)
    chores.do_next(game.id)
    assert state_of(game).version == game.version + 1


def test_a_claim_is_exclusive_until_its_lease_runs_out(time_machine):
    game = computer_game()
    time_machine.move_to(game.due_at, tick=False)
    assert deadlines.claim_due() == [game.id]
    assert deadlines.claim_due() == []
    time_machine.shift(deadlines.LEASE)
    assert deadlines.claim_due() == [game.id]


def test_the_computer_waits_for_ever_but_an_idle_game_between_friends_expires(time_machine):
    solo, friends = computer_game(PlayerFactory()), friends_game()
    chores.do_next(solo.id)
    time_machine.move_to(friends.moved_at + timedelta(days=14))
    assert deadlines.claim_due() == [friends.id]
    chores.do_next(friends.id)
    assert state_of(friends).result.reason == "expired"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_slow_discard_is_left_to_a_worker_for_two_seconds_and_no_longer(clock, level):
    game = computer_game(level=level)
    assert chores.do_next_if_quick(game.id, with_workers=True) is chores.Left.TO_A_WORKER
    clock.jump(1.9)
    assert deadlines.claim_due() == []
    assert state_of(game).version == game.version
    clock.jump(0.1)
    question = chores.do_next_if_quick(*deadlines.claim_due(), with_workers=True)
    assert state_of(game).version == game.version
    computer.answer(question, TURNS.submit(question.work).result())
    assert state_of(game).to_move == (0,)


def test_an_answer_counts_once_and_outlives_the_other_seats_discard():
    game = computer_game(level="expert")
    question = chores.do_next_if_quick(game.id)
    submit(game, Entry(Act.DISCARD, 0, " ".join(codes(state_of(game).hands[0].state.held[0][:2]))))
    for _ in range(2):
        computer.answer(question, question.work())
    assert game.log.filter(by=EXPERT.signature).count() == 1


@pytest.mark.parametrize("act", [Act.UNDO, Act.RESIGN])
def test_an_answer_to_a_decision_that_is_gone_is_dropped(act):
    game = computer_game(level="expert")
    submit(game, Entry(Act.DISCARD, 0, " ".join(codes(state_of(game).hands[0].state.held[0][:2]))))
    question = chores.do_next_if_quick(game.id)
    submit(game, Entry(act, 0))
    computer.answer(question, question.work())
    assert state_of(game).version == game.version


def test_a_quick_level_is_never_left_to_a_worker():
    game = computer_game(level="medium")
    assert chores.do_next_if_quick(game.id, with_workers=True) is None
    assert state_of(game).to_move == (0,)


def test_work_on_a_game_that_has_since_been_deleted_is_dropped():
    game = computer_game(level="hard")
    question = chores.do_next_if_quick(game.id)
    Game.objects.all().delete()
    computer.answer(question, question.work())
    assert chores.do_next_if_quick(game.id) is None
    assert not Game.objects.exists()
