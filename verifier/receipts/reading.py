"""Finding a receipt in text that has been saved, mailed, quoted, wrapped or chatted about.

static/js/check/read.js does the same in the browser, and one set of samples tests both.
"""

import json
import re
from bisect import bisect_right
from itertools import accumulate
from typing import Any

from verifier.receipts.mending import mended, unbroken
from verifier.receipts.report import printable
from web import decoding

LARGEST = 1_000_000  # bytes; a long game's receipt is 30,000
DEEPEST = 20
_MOST_FALSE_STARTS = 5

_LINE_END = re.compile(r"=?(?:\r\n?|\n)")  # Mail marks a break of its own making with "=".
_QUOTING = re.compile(r"^[ >]*>", re.MULTILINE)
_SPACES = re.compile(r"[^\S \n]")
_INVISIBLE = re.compile("[\x00\u00ad\u200b-\u200f\u2060\ufeff]")
_CURLY = re.compile("[\u201c-\u201f\u2033\u00ab\u00bb]")
_OBJECT_BEGINS = re.compile(r'\{ *"')
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[{}\[\]]')


class Unreadable(ValueError):
    """There is no receipt here to give a verdict on. The message says why."""


class _Broken(Unreadable):
    def __init__(self, line: int, how: str) -> None:
        super().__init__(f"this receipt is damaged {how}")
        self.line = line


def read(data: bytes) -> dict[str, Any]:
    return receipt_in(decode(data).text)


def decode(data: bytes, encoding: str | None = None) -> decoding.Decoded:
    if len(data) > LARGEST:
        raise Unreadable("this is over 1 MB, far more than any receipt")
    try:
        return decoding.decode(data, encoding)
    except decoding.Undecodable as why:
        raise Unreadable(str(why)) from None


def receipt_in(text: str) -> dict[str, Any]:
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    text = _QUOTING.sub("", _SPACES.sub(" ", text))
    failures = []
    # The gentlest reading comes first, as a name may have spaces and curly quotes of its own.
    for quoted in dict.fromkeys((text, _CURLY.sub('"', text))):
        lines = list(map(str.strip, quoted.split("\n")))
        for line_break in (" ", ""):
            try:
                return _only_receipt(lines, line_break)
            except Unreadable as why:
                failures.append(why)
    # The reading that got furthest stopped at the damage itself.
    raise max(reversed(failures), key=lambda why: getattr(why, "line", 0))


def _only_receipt(lines: list[str], line_break: str) -> dict[str, Any]:
    text = line_break.join(lines)
    receipts: list[dict[str, Any]] = []
    why_not = Unreadable(
        "this receipt is damaged: its beginning is missing"
        if '"hand_seed"' in text
        else "this is not a receipt"
    )
    position, false_starts = 0, 0
    while (begins := _OBJECT_BEGINS.search(text, position)) and false_starts < _MOST_FALSE_STARTS:
        position = _end_of_object(text, begins.start())
        piece = text[begins.start() : position]
        if not re.search('"(commitments|hands)" *:|fifteen-two-receipt', piece):
            continue
        try:
            found = json.loads(
                piece,
                parse_int=_number,
                parse_float=_number,
                parse_constant=_no_constant,
                object_pairs_hook=_fields,
            )
        except json.JSONDecodeError as error:
            line_ends = list(accumulate(len(line) + len(line_break) for line in lines))
            line = bisect_right(line_ends, begins.start() + error.pos - 1) + 1
            near = printable(piece[max(error.pos - 20, 0) :], 40)
            why_not = _Broken(line, f"or cut short at line {line}, near: {near}")
        except ValueError as error:
            why_not = _Broken(len(lines), f"where it gives {error}")
        else:
            if len(found.keys() & {"format", "commitments", "hands"}) > 1:
                receipts.append(mended(found))
                continue
        # What began here may be only the message, with a receipt inside it.
        position, false_starts = begins.end(), false_starts + 1
    if not receipts:
        raise why_not
    if len({unbroken(json.dumps(receipt, sort_keys=True)) for receipt in receipts}) > 1:
        raise Unreadable("there is more than one receipt here; check them one at a time")
    return receipts[0]


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A field given twice could show a reader one card, and us another."""
    fields = {}
    for key, value in pairs:
        if (name := unbroken(key)) in fields:
            raise ValueError(f"the field {name[:30]!a} twice")
        fields[name] = value
    return fields


def _end_of_object(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth > DEEPEST:
            raise Unreadable("this is nested far more deeply than any receipt")
        if depth == 0:
            return token.end()
    return len(text)


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _no_constant(name: str) -> None:
    raise ValueError(name)
