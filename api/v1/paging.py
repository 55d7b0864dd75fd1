"""Lists, a page at a time. A cursor names the last row given, so none is missed or repeated."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet

from api.v1.errors import Refused

Row = TypeVar("Row", bound=Model)


def page_of(
    rows: QuerySet[Row], by: str, cursor: str | None, size: int
) -> tuple[Sequence[Row], str | None]:
    """The latest `by` that column first, and the cursor for the page after."""
    signer = signing.Signer(salt=f"cursor of {rows.model.__name__}")
    if cursor:
        try:
            value, key = signer.unsign_object(cursor)
        except signing.BadSignature:
            why = "In “cursor”: it must be the “next” of an earlier page."
            raise Refused(422, "invalid", why) from None
        rows = rows.filter(Q(**{f"{by}__lt": value}) | Q(**{by: value}, pk__lt=key))
    found = list(rows.order_by(f"-{by}", "-pk")[: size + 1])
    if len(found) <= size:
        return found, None
    last: list[Any] = [getattr(found[size - 1], by).isoformat(), found[size - 1].pk]
    return found[:size], signer.sign_object(last)
