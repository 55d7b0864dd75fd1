from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        """These listen for signals. None may rely on hearing one before another does."""
        from games.lobby import codes, queue, rematches  # noqa: F401
        from games.play import no_choice, pauses, presence, reseeding  # noqa: F401
        from games.players import hand_records, own_count, rating, stakes  # noqa: F401
        from games.store import redrawing, reviews  # noqa: F401
