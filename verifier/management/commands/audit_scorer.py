import os
import sys
from argparse import SUPPRESS
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import DatabaseError, connection
from django.template.defaultfilters import pluralize
from tqdm import tqdm

from games.bots.cores import on_every_core
from games.management.base import BadInput, PlainCommand
from verifier.audit import runs, scorer
from verifier.models import Audit


class Command(PlainCommand):
    help = "Score every hand there is, verify the day's games again, and store the result."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="answer in JSON")
        parser.add_argument("--resume", type=int, help=SUPPRESS)  # how the site itself runs it

    def handle(self, *args: Any, **options: Any) -> None:
        if options["resume"]:
            _in_the_background(Audit.objects.get(pk=options["resume"]))
            return
        audit = _new_audit()
        with runs.noting_a_crash(audit):
            shards = on_every_core(scorer.examine, range(scorer.SHARDS))
            for number, findings in enumerate(tqdm(shards, total=scorer.SHARDS, unit="shard")):
                runs.store(audit, number, findings)
        audit.refresh_from_db()

        passed = audit.status == Audit.Status.PASSED
        if options["json"]:
            answer = {"passed": passed, "hands": sum(audit.hand), "hand": audit.hand}
            self.write_json(answer | {"crib": audit.crib, "problems": audit.problems})
        else:
            self.stdout.write(
                f"{audit.status.capitalize()}: {sum(audit.hand):,} hands, as hand and as crib, "
                f"and {audit.games:,} game{pluralize(audit.games)}, in {audit.seconds:.0f} s."
            )
            for problem in audit.problems:
                self.stdout.write(f"  {problem}")
        if not passed:
            sys.exit(1)


def _new_audit() -> Audit:
    try:
        if not connection.introspection.table_names():
            call_command("migrate", interactive=False, verbosity=0)
        return Audit.objects.create()
    except DatabaseError as error:
        raise BadInput(f"can't store the audit; does it need `cribbage migrate`? {error}") from None


def _in_the_background(audit: Audit) -> None:
    """On one core, and only with the time that the tables leave over."""
    if hasattr(os, "nice"):
        os.nice(19)
    for number in runs.shards_left(audit):
        runs.do_shard(audit.pk, number)
