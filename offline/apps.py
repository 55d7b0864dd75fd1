from django.apps import AppConfig


class OfflineConfig(AppConfig):
    name = "offline"

    def ready(self) -> None:
        """Stored games name its format."""
        from offline.device import log  # noqa: F401
