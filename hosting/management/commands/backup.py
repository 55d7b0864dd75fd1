from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import connection

from hosting import backups
from hosting.data_folder import plain_errors
from web.commands import BadInput, PlainCommand, file_to_write


class Command(PlainCommand):
    help = "Write all that the site stores, with its keys, to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=file_to_write, help="an earlier backup is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
            raise BadInput(f"there is no site in {settings.DATA_DIR}; set CRIBBAGE_DATA_DIR")
        with plain_errors():
            if path.exists() and path.stat().st_size and not backups.begins_as_one(path):
                raise BadInput(f"{path} is not a backup, so it is left alone; choose another name")
            try:
                rows = backups.write(path)
            except backups.Unusable as cause:
                raise BadInput(cause) from None
        self.stdout.write(
            f"Wrote {rows:,} rows to {path}.\n"
            "Keep it private: it holds the site's keys, and the unopened seeds of running games."
        )
