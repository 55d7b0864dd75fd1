from typing import Any

from django.core.management.base import BaseCommand

from ratings import ledger


class Command(BaseCommand):
    help = "Work every rating out afresh from the ledger. It is safe while games are running."

    def handle(self, *args: Any, **options: Any) -> None:
        rebuilt, different = ledger.rebuild()
        self.stdout.write(f"Rebuilt {rebuilt:,} ratings; {different:,} changed.")
