from django.apps import AppConfig


class DuplicateConfig(AppConfig):
    name = "duplicate"

    def ready(self) -> None:
        """These register the format, and listen for signals."""
        from duplicate import attempts, daily_hand, leaving, nights, panels  # noqa: F401
