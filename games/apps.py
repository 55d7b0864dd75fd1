from importlib import import_module

from django.apps import AppConfig

# These receive games.signals, and hear each in this order.
_LISTENERS = (
    "lobby.codes",
    "players.hand_records",
    "players.rated_games",
    "study.own_count",
    "study.reviews",
    "lobby.queue",
    "play.presence",
    "play.pauses",
    "play.taking_over",
)


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        for listener in _LISTENERS:
            import_module(f"games.{listener}")
