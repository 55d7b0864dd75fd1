from django.apps import AppConfig


class StudyConfig(AppConfig):
    name = "study"

    def ready(self) -> None:
        """The guided game registers its format, and the others listen for signals."""
        from study import board_position  # noqa: F401
        from study.drills import drills  # noqa: F401
        from study.guided import game  # noqa: F401
        from study.single_hands import panels  # noqa: F401
