"""Finding a receipt in text that has been saved, mailed, quoted or chatted about.

static/js/check/read.js does the same in the browser, and one set of samples tests both.
"""

import codecs
import json
import re
from typing import Any

LARGEST = 1_000_000  # bytes; a long game's receipt is 30,000
DEEPEST = 20
_MOST_FALSE_STARTS = 5

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_QUOTING = re.compile(r"^[ \t>]*>", re.MULTILINE)
_SPACES = re.compile(r"\s")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_CURLY = re.compile("[\u201c-\u201f\u2033\u00ab\u00bb]")
_OBJECT_BEGINS = re.compile(r'\{ *"')
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[{}\[\]]')


class Unreadable(ValueError):
    """There is no receipt here to give a verdict on. The message says why."""


def read(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST:
        raise Unreadable("this is over 1 MB, far more than any receipt")
    text = _QUOTING.sub("", _decode(data).replace("\r", "\n"))
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text))
    try:
        return _only_receipt(text)  # A player's name may have curly quotes of its own.
    except Unreadable:
        return _only_receipt(_CURLY.sub('"', text))


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) // 4:  # UTF-16 with no mark: ASCII's other byte is zero.
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _only_receipt(text: str) -> dict[str, Any]:
    receipts: list[dict[str, Any]] = []
    why_not = "this is not a receipt"
    position, false_starts = 0, 0
    while (begins := _OBJECT_BEGINS.search(text, position)) and false_starts < _MOST_FALSE_STARTS:
        end = _end_of_object(text, begins.start())
        piece, position = text[begins.start() : end], end or len(text)
        if not re.search('"(commitments|hands)" *:|fifteen-two-receipt', piece):
            continue
        found = _parsed(piece)
        if found is not None and len(found.keys() & {"format", "commitments", "hands"}) > 1:
            receipts.append(found)
            continue
        if found is None:
            why_not = "this receipt is damaged or cut short" if end else "this receipt is cut short"
        # What began here may be only the message, with a receipt inside it.
        position, false_starts = begins.end(), false_starts + 1
    if not receipts:
        raise Unreadable(why_not)
    if any(receipt != receipts[0] for receipt in receipts):
        raise Unreadable("there is more than one receipt here; check them one at a time")
    return receipts[0]


def _parsed(piece: str) -> dict[str, Any] | None:
    try:
        return dict(
            json.loads(
                piece, parse_float=_number, parse_constant=_no_constant, object_pairs_hook=_fields
            )
        )
    except ValueError:
        return None


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A field given twice could show a reader one card, and us another."""
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a field is given twice")
    return fields


def _end_of_object(text: str, start: int) -> int | None:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth > DEEPEST:
            raise Unreadable("this is nested far more deeply than any receipt")
        if depth == 0:
            return token.end()
    return None


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _no_constant(name: str) -> None:
    raise ValueError(name)
