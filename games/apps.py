from importlib import import_module

from django.apps import AppConfig

# These receive games.signals. None may rely on hearing one before another does.
_LISTENERS = (
    "lobby.codes",
    "players.hand_records",
    "players.keys",
    "players.rating",
    "study.own_count",
    "study.reviews",
    "study.drills",
    "study.board_position",
    "lobby.queue",
    "lobby.rematches",
    "play.presence",
    "play.pauses",
    "play.taking_over",
    "friends.slow_games",
    "friends.watchers",
    "views.throttling",
)
# These register a format.
_KINDS_OF_GAME = ("learn.game",)


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        for module in (*_LISTENERS, *_KINDS_OF_GAME):
            import_module(f"games.{module}")
