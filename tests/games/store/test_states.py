import pytest
from django.db import transaction

from games.gamelog.entries import Act, Entry
from games.models import Game
from games.store.changes import append, changing
from tests.support.stored_games import friends_game, play_until, state_of


@pytest.mark.django_db(transaction=True)
def test_the_state_after_a_move_that_was_rolled_back_is_not_kept():
    game = play_until(friends_game(), "play")
    with transaction.atomic():
        with changing(game.id) as table:
            append(table, Entry(Act.RESIGN, 0))
        transaction.set_rollback(True)
    # Another process logs a different entry in its place.
    game.log.create(number=table.state.version, act=Act.RESIGN, seat=1)
    Game.objects.filter(pk=game.pk).update(version=table.state.version)
    assert state_of(game).result.winner == 0
