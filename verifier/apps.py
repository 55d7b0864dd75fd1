from django.apps import AppConfig


class VerifierConfig(AppConfig):
    name = "verifier"

    def ready(self) -> None:
        from games.signals import each_minute
        from verifier.tasks import keep_watch

        each_minute.connect(keep_watch)
