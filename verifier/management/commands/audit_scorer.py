import sys
from operator import call
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import DatabaseError, connection
from django.template.defaultfilters import pluralize
from tqdm import tqdm

from games.bots.cores import on_every_core
from verifier.audit import runs, scorer
from verifier.models import Audit
from web import slow_work
from web.commands import BadInput, PlainCommand


class Command(PlainCommand):
    help = "Score every hand there is, verify the day's games again, and store the result."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="answer in JSON")
        parser.add_argument("--resume", type=int, metavar="ID", help="finish a run that has begun")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["resume"]:
            audit = Audit.objects.get(pk=options["resume"])
            slow_work.do_here(runs.steps(audit, range(scorer.SHARDS)))
            return
        audit = _new_audit()
        with runs.noting_a_crash(audit):
            steps = list(runs.steps(audit, range(scorer.SHARDS)))
            answers = on_every_core(call, [step.work for step in steps])
            for step, found in zip(tqdm(steps, unit="shard"), answers, strict=True):
                step.store(found)
        audit.refresh_from_db()

        passed = audit.status == Audit.Status.PASSED
        if options["json"]:
            answer = {"passed": passed, "hands": sum(audit.hand), "hand": audit.hand}
            answer |= {"crib": audit.crib, "problems": audit.problems}
            answer |= {"three_card_hands": sum(audit.three_card), "three_card": audit.three_card}
            self.write_json(answer)
        else:
            self.stdout.write(
                f"{audit.status.capitalize()}: {sum(audit.hand):,} hands, as hand and as crib, "
                f"{sum(audit.three_card):,} three-card hands, "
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
