from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from verifier.receipts.deals import check_deals
from verifier.receipts.replaying import check_play
from verifier.receipts.report import Check, Report, failed
from verifier.receipts.schema import Receipt

MOST_SHAPE_ERRORS = 10


def verify(document: dict[str, Any]) -> Report:
    try:
        receipt = Receipt.model_validate(document)
    except ValidationError as invalid:
        errors = invalid.errors(include_input=False, include_url=False)
        return Report(tuple(map(_misshapen, errors[:MOST_SHAPE_ERRORS])))
    deals = Report(tuple(check_deals(receipt)))
    if deals.failures:
        return deals
    is_whole = receipt.is_finished and bool(receipt.hands)
    return Report((*deals.checks, *check_play(receipt)), is_whole)


def _misshapen(error: ErrorDetails) -> Check:
    hand, path = None, error["loc"]
    if len(path) > 1 and path[0] == "hands" and isinstance(path[1], int):
        hand, path = path[1] + 1, path[2:]
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    cause = error["msg"].removeprefix("Value error, ")
    return failed(hand, field.lstrip(".") or "hands", cause[:1].lower() + cause[1:])
