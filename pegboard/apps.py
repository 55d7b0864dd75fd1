from django.apps import AppConfig


class PegboardConfig(AppConfig):
    name = "pegboard"

    def ready(self) -> None:
        """It listens for signals."""
        from pegboard import leaving  # noqa: F401
