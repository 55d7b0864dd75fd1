from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from games.engine.rules import RULES
from verifier.receipts.claims import check_claims
from verifier.receipts.deals import check_deals
from verifier.receipts.play import check_play
from verifier.receipts.reading import Unreadable
from verifier.receipts.report import Check, Report, failed
from verifier.receipts.schema import Receipt

__all__ = ["verify"]

MOST_SHAPE_ERRORS = 10
# Passing a receipt on loses and garbles things, but adds no card or seat.
_NEVER_DAMAGE = {"too_long", "greater_than_equal", "less_than"}
_SETS_THE_SHAPE = {("format",), ("rules",)}
_CAUSES = {
    "missing": "it is missing",
    "too_short": "part of it is missing",
    "string_pattern_mismatch": "it has a character too many, too few, or of the wrong kind",
}


def verify_undamaged(document: dict[str, Any]) -> Report:
    """As `verify`, but damage raises `Unreadable`: it is no evidence of a false deal."""
    report = verify(document)
    if not report.is_damaged:
        return report
    first = report.failures[0]
    if first.field in ("format", "rules", "muggins", "first_dealer"):
        raise Unreadable(f"this receipt is damaged, or from a later version, at {first}")
    raise Unreadable(f"this receipt is damaged at {first}")


def verify(document: dict[str, Any]) -> Report:
    try:
        receipt = Receipt.model_validate(document, context=RULES.get(str(document.get("rules"))))
    except ValidationError as invalid:
        errors = invalid.errors(include_input=False, include_url=False)
        # The rest has no right shape unless its form is known.
        errors = [error for error in errors if error["loc"] in _SETS_THE_SHAPE] or errors
        is_damaged = all(error["type"] not in _NEVER_DAMAGE for error in errors)
        return Report(tuple(map(_misshapen, errors[:MOST_SHAPE_ERRORS])), is_damaged=is_damaged)
    deals = Report(tuple(check_deals(receipt)))
    if deals.failures:
        return deals
    is_whole = receipt.is_finished and bool(receipt.hands)
    return Report((*deals.checks, *check_play(receipt), *check_claims(receipt)), is_whole)


def _misshapen(error: ErrorDetails) -> Check:
    hand, path = None, error["loc"]
    if len(path) > 1 and path[0] == "hands" and isinstance(path[1], int):
        hand, path = path[1] + 1, path[2:]
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    cause = _CAUSES.get(error["type"], error["msg"].removeprefix("Value error, "))
    return failed(hand, field.lstrip(".") or "hands", cause[:1].lower() + cause[1:])
