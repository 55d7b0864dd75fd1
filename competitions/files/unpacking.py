"""A program that turns a workbook, on standard input, into lines of JSON. `workbook` runs it.

Calamine allocates the whole rectangle round a sheet's cells before it can be asked how large that
is, so two cells can ask for 500 GB. Rust then ends the process, with no exception to catch.

A sheet's name is one line, and its rows are the next, so a name with no rows is the sheet at fault.
"""

import io
import json
import sys
from datetime import datetime

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

MOST_CELLS = 1_000_000  # from A1 to the last that is used, in all sheets together
_MOST_CHARACTERS = 10_000_000
_MOST_MEMORY = 512 * 2**20  # bytes
_LONGEST_CELL = 300  # characters; nothing longer is a name, a figure or a heading


def as_text(value: object) -> str:
    """As a clean CSV file would have it.

    >>> as_text(121.0), as_text(0.1 * 3 * 70), as_text(90.5), as_text(datetime(2026, 1, 6, 19, 30))
    ('121', '21', '90.5', '2026-01-06')
    """
    match value:
        case float():
            return f"{value:.12g}"
        case datetime():
            return value.date().isoformat()
        case CellError():
            return value.value
    return str(value).strip()[:_LONGEST_CELL]


def main() -> None:
    if sys.platform == "linux":  # Elsewhere it has only the limit on its time.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    cells = characters = 0
    for index, about in enumerate(book.sheets_metadata):
        _say(about.name[:_LONGEST_CELL])
        if about.visible != SheetVisibleEnum.Visible:
            _say(None)
        elif about.typ != SheetTypeEnum.WorkSheet:
            _say([])
        else:
            sheet = book.get_sheet_by_index(index, load_merged_cells=False)
            bottom, right = sheet.end or (0, 0)
            if (cells := cells + (bottom + 1) * (right + 1)) > MOST_CELLS:
                sys.exit(1)
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            rows = [list(map(as_text, row)) for row in values]
            characters += sum(len(cell) for row in rows for cell in row)
            if characters > _MOST_CHARACTERS:
                sys.exit(1)
            _say(rows)


def _say(value: object) -> None:
    sys.stdout.write(json.dumps(value) + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    main()
