from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "table"

    def ready(self) -> None:
        """Watchers listen for signals."""
        from table import watchers  # noqa: F401
