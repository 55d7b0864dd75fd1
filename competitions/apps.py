from importlib import import_module

from django.apps import AppConfig

_LISTENERS = ("finishing", "luck", "leaving", "talk")


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        for module in _LISTENERS:
            import_module(f"competitions.{module}")
