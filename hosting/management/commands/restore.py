from pathlib import Path
from shlex import quote
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import connection

from competitions.models import Club
from config import environment
from config.data_dir import keep_secret
from games.models import Drill, Game
from hosting import backups
from hosting.data_folder import plain_errors, the_only_server
from web.commands import BadInput, PlainCommand


class Command(PlainCommand):
    help = "Fill a new site from a backup, whichever kind of database it came from."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="as `cribbage backup` wrote it")

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        if not path.is_file():
            raise BadInput(f"there is no file {path}")
        try:
            about = backups.check(path)
            with plain_errors(), the_only_server():
                _check_that_nothing_is_lost()
                rows = backups.load(path, about)
                keep_secret(settings.DATA_DIR, about.secret_key)
                call_command("migrate", interactive=False, verbosity=0)
                self.stdout.write(f"Restored {rows:,} rows. Start the site, or start it again.")
                self._hand_over_keys(about)
        except backups.Unusable as cause:
            raise BadInput(f"{cause}. Nothing was changed.") from None

    def _hand_over_keys(self, about: backups.About) -> None:
        """Those that the environment would override, which only the operator can change."""
        env = environment.read()
        secret = env.CRIBBAGE_SECRET_KEY or about.secret_key
        if (secret, env.CRIBBAGE_PUSH_KEY or secret) != (about.secret_key, about.push_key):
            (path := settings.DATA_DIR / "keys.env").touch(mode=0o600)
            path.write_text(
                f"CRIBBAGE_SECRET_KEY={quote(about.secret_key)}\n"
                f"CRIBBAGE_PUSH_KEY={quote(about.push_key)}\n"
            )
            self.stdout.write(f"First set the two variables in {path}, or notifications will stop.")


def _check_that_nothing_is_lost() -> None:
    present = connection.introspection.table_names()
    for model in (Game, Club, Drill):
        if model._meta.db_table in present and model.objects.exists():
            raise backups.Unusable(
                f"this site already has {model._meta.verbose_name_plural}; "
                "restore into a new data folder or an empty database"
            )
