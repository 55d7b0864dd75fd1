"""The sheets of an .xlsx, .xls or .ods file."""

import io
import json
import subprocess
import sys
import zipfile

from competitions.files import unpacking
from competitions.files.spreadsheet import Page, Unreadable

LARGEST_UNPACKED = 30_000_000  # bytes
_MOST_SHEETS = 300
_LONGEST_WAIT = 15  # seconds
_ZIP, _XLS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_DAMAGED = (
    "This workbook can’t be opened. It may be damaged, have a password, or have a stray cell far "
    "from the rest. Copy the results into a new workbook, or save them as CSV."
)


def is_one(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def pages_in(data: bytes) -> list[Page]:
    if data.startswith(_ZIP) and _unpacked_size(data) > LARGEST_UNPACKED:
        raise Unreadable(
            f"This workbook unpacks to over {LARGEST_UNPACKED // 10**6} MB, which is the limit."
        )
    try:
        run = subprocess.run(  # noqa: S603 - our own program
            [sys.executable, "-P", unpacking.__file__],
            input=data,
            capture_output=True,
            timeout=_LONGEST_WAIT,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(_DAMAGED) from None
    lines = run.stdout.split(b"\n")[:-1]
    if len(lines) % 2:
        raise Unreadable(
            f"Sheet “{json.loads(lines[-1])}” is damaged, or takes the workbook past "
            f"{unpacking.MOST_CELLS:,} cells. Look for a stray cell far below or beside the rest."
        )
    if run.returncode:
        raise Unreadable(_DAMAGED)
    if len(lines) > 2 * _MOST_SHEETS:
        raise Unreadable(f"This workbook has over {_MOST_SHEETS} sheets, which is the limit.")
    said = map(json.loads, lines)
    return [
        Page.of(enumerate(rows or [], start=1), name, is_hidden=rows is None)
        for name, rows in zip(said, said, strict=True)
    ]


def _unpacked_size(data: bytes) -> int:
    """As its index says. One that lies meets the limits of `unpacking`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(each.file_size for each in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Unreadable(_DAMAGED) from None
