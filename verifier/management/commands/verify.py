import re
import sys
from typing import Any

from django.core.management.base import CommandParser

from verifier.receipts import reading
from verifier.receipts.report import Report, Status, Verdict
from verifier.receipts.verify import verify_undamaged
from web.commands import BadInput, PlainCommand, file_contents

# A lost letter of a seed, or a lost move, leaves a receipt that is well formed and false.
_IF_COPIED = "If this was copied by hand, fetch the game's own receipt before you blame the deal."


class Command(PlainCommand):
    help = "Check a receipt: its commitments, its deals, its moves, its scores and its bots."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the receipt, or - for standard input")
        parser.add_argument("--encoding", help="such as cp1250, if names come out wrong")
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        contents = file_contents(options["file"], reading.LARGEST + 1)
        try:
            decoded = reading.decode(contents, options["encoding"])
            report = verify_undamaged(reading.receipt_in(decoded.text))
        except reading.Unreadable as why:
            raise BadInput(why) from None
        encoding = self.note_encoding(decoded, options["encoding"])
        if options["json"]:
            self.write_json(report.as_json() | encoding)
        else:
            for check in report.checks:
                self.stdout.write(f"{check.status:<12}{check}")
            self.stdout.write(_conclusion(report))
        if report.verdict is Verdict.FAILED:
            sys.exit(1)


def _conclusion(report: Report) -> str:
    if report.failures:
        return f"{_IF_COPIED}\nFailed: {report.failures[0]}."
    unproved = dict.fromkeys(
        re.sub(r"\[\d+\]", "", check.field)
        for check in report.checks
        if check.status is Status.NOT_CHECKED
    )
    apart = f" Not proved, as marked above: {', '.join(unproved)}." if unproved else ""
    if report.verdict is Verdict.SO_FAR:
        return f"Matches so far: nothing is wrong, but there is no finished game to prove.{apart}"
    return f"Verified: the cards follow from the seeds, and the scores from the moves.{apart}"
