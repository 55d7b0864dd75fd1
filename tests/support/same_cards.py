"""Challenges, and attempts at them."""

from duplicate import attempts
from duplicate.models import Attempt
from games.bots.levels import LEVELS
from games.gamelog.entries import Act, Entry
from games.lobby import starting
from games.models import Game
from games.store import loading, reviews
from tests.support.factories import PlayerFactory
from tests.support.stored_games import open_seeds, play_until, set_up, submit


def someone(name):
    return PlayerFactory(name=name, pace="instant")


def against_the_computer(player, form="short", level="easy", **options):
    game = starting.play_computer(player, LEVELS[level], set_up=set_up(form, **options))
    return open_seeds(game)


def played_out(game):
    reviews.complete(play_until(game, "over").id)
    return game


def resigned(game):
    submit(game, Entry(Act.RESIGN, 0))
    return game


def sent(game):
    return attempts.send(loading.load(game.id), game.seats.first().player)


def as_if_played(challenge, player, given_away, margin=5):
    """Resigned at once, but with these figures in its row."""
    game = resigned(attempts.begin(challenge, player))
    Attempt.objects.filter(game=game).update(given_away=given_away, margin=margin)
    return Game.objects.get(pk=game.pk)
