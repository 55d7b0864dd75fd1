"""The guided game, played without a database by a learner of some level."""

from games.bots.levels import LEVELS
from games.bots.seat import bot_move, random_value
from games.engine.draws import sha256
from games.engine.rules import SHORT
from games.engine.view import seat_view
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.state import GameState
from study.guided.game import OPPONENT, SEED


def dealt(master):
    seats = [Entry(Act.HOUSE, value=master), Entry(Act.SIT, 0), Entry(Act.SIT, 1, OPPONENT)]
    seed = [Entry(Act.COMMIT, 0, sha256(SEED)), Entry(Act.OPEN, 0, SEED)]
    return rebuild(GameState(SHORT), [*seats, *seed])


def played(master, level, whim):
    game = dealt(master)
    while not game.result:
        if not game.to_move:
            game = extend(game, Entry(Act.READY, 0))
            continue
        hand, seat = game.hands[-1], game.to_move[-1]
        view = seat_view(hand.state, seat)
        random = random_value(view, hand.seed, hand.mix) + ("" if seat else str(whim))
        game = extend(game, entry_for(bot_move(LEVELS[OPPONENT if seat else level], view, random)))
    return game
