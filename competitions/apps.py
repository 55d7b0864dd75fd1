from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        """These listen for signals."""
        from competitions.clubs import leaving, talk  # noqa: F401
        from competitions.nights import finishing, luck  # noqa: F401
