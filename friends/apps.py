from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "friends"

    def ready(self) -> None:
        """Slow games listen for signals."""
        from friends import slow_games  # noqa: F401
