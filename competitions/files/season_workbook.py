"""A season as one workbook. Its Nights and Games are what an upload reads back."""

import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from xlsxwriter import Workbook

from competitions.files import downloads, headings
from competitions.files.downloads import Cells, Line
from competitions.files.file_names import cells_for
from competitions.files.headings import DATE, EVENT, NIGHT, PLACE, PLAYER
from competitions.files.results_file import RANKED_BY
from competitions.honours import Honour, honours_of
from competitions.models import UNSTARTED, Entrant, Night, Season
from competitions.nights.sheet import sheet_of
from competitions.seasons import season_table
from competitions.seasons.season_table import SeasonTable
from web.cells import as_a_cell

TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_AVERAGE, _HONOUR = "Average", "Honour"
_GREEN, _PALE = "#174A36", "#EEF4EF"
_HEADER_ROW = 2  # under the title, and a line about the sheet
_STANDINGS = (PLACE, PLAYER, headings.COUNTED, headings.NIGHTS, _AVERAGE)
_NUMBER_FORMATS = {DATE: "d mmm yyyy", headings.SPREAD: "+0;-0;0", _AVERAGE: "0.0"}
_SOMETIMES = (EVENT, headings.NIGHTS, headings.FROM_GOOD_NIGHTS, *headings.OF_A_PARTNER)

Column = str | Night


def of(season: Season) -> bytes:
    table = season_table.table_of(season)
    nights = list(season.nights.exclude(stage__in=UNSTARTED).order_by("date", "pk"))
    honours = honours_of(Entrant.objects.filter(night__season=season))
    played = season.club.members.filter(entrants__night__season=season).distinct()
    cells = cells_for(played.order_by("pk"))
    totals, games = _nights_and_games(nights, cells, honours)

    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True}) as workbook:
        book = _Book(workbook, as_a_cell(f"{season.club}: {season}"))
        lines = downloads.season_lines(season, table.standings, cells, honours)
        averages = ({_AVERAGE: each.average} for each in table.standings)
        book.add(
            "Standings",
            RANKED_BY + season.counting.in_words,
            list(dict.fromkeys(_STANDINGS + downloads.OF_A_SEASON)),
            [line | average for line, average in zip(lines, averages, strict=True)],
            frozen=2,
        )
        book.add(
            "Week by week",
            f"Each member’s {'total pegs' if season.by_pegs else 'game points'}",
            [PLACE, PLAYER, headings.COUNTED, *(e for e in nights if e.pk in table.winners)],
            _weeks(table, nights, cells),
            frozen=3,
        )
        feats = [_about(e.night) | {_HONOUR: e.kind, PLAYER: cells[e.member]} for e in honours]
        about = "Trophies, grand slams and big hands. Skunks are with the standings."
        book.add("Honours", about if feats else "None yet", [_HONOUR, PLAYER, DATE, EVENT], feats)
        more = _used(_SOMETIMES, totals)
        columns = [DATE, NIGHT, *_used([EVENT], totals), *downloads.OF_A_NIGHT, *more]
        book.add("Nights", "Each night’s standings", list(dict.fromkeys(columns)), totals)
        if games:
            columns = [DATE, NIGHT, *_used([EVENT], games), *downloads.OF_GAMES]
            columns += _used(downloads.OF_PARTNERS, games)
            book.add("Games", "Every game, with its winner first", columns, games)
    return saved.getvalue()


def _about(night: Night) -> Line:
    return {DATE: night.date, EVENT: as_a_cell(night.title)}


def _used(columns: Iterable[str], lines: list[Line]) -> list[str]:
    return [each for each in columns if any(line.get(each) not in (None, "") for line in lines)]


def _nights_and_games(
    nights: list[Night], cells: Cells, honours: list[Honour]
) -> tuple[list[Line], list[Line]]:
    totals, games = [], []
    for number, night in enumerate(nights, start=1):
        sheet, about = sheet_of(night), _about(night) | {NIGHT: number}
        its = [each for each in honours if each.night == night]
        totals += [about | line for line in downloads.night_lines(sheet, cells, its)]
        if sheet.outcomes:
            games += [about | line for line in downloads.game_lines(sheet, cells)]
    return totals, games


def _weeks(table: SeasonTable, nights: list[Night], cells: Cells) -> list[dict[Column, object]]:
    points, by_id, lines = table.season.counting.points, {each.pk: each for each in nights}, []
    for each in table.standings:
        line: dict[Column, object] = {PLACE: each.place, PLAYER: cells[each.player]}
        line[headings.COUNTED] = each.counted
        for night, turnout in table.turnouts[each.player].items():
            line[by_id[night]] = points(turnout.totals)
        lines.append(line)
    return lines


class _Book:
    """Gives every sheet the same look."""

    def __init__(self, workbook: Workbook, title: str) -> None:
        self._workbook, self._title = workbook, title

    def add(
        self,
        name: str,
        about: str,
        columns: Sequence[Column],
        lines: Sequence[Mapping[Any, object]],
        frozen: int = 0,
    ) -> None:
        page, style = self._workbook.add_worksheet(name), self._workbook.add_format
        page.write_string(0, 0, self._title, style({"bold": 1, "size": 15, "color": _GREEN}))
        page.write_string(1, 0, about, style({"italic": 1, "color": "#555555"}))
        page.set_row(_HEADER_ROW, 32)
        page.freeze_panes(_HEADER_ROW + 1, frozen)
        page.repeat_rows(_HEADER_ROW)
        page.set_landscape()
        page.fit_to_pages(1, 0)
        # Bands are a night each, on a sheet that has nights.
        bands = [line.get(NIGHT, n) for n, line in enumerate(lines, start=1)]
        for x, column in enumerate(columns):
            values = [line.get(column) for line in lines]
            self._column(page, x, column, values, [isinstance(n, int) and not n % 2 for n in bands])

    def _column(
        self, page: Any, x: int, column: Column, values: list[object], shaded: list[bool]
    ) -> None:
        style = self._workbook.add_format
        texts = [each for each in values if isinstance(each, str) and each]
        is_text = bool(texts) or column in (DATE, headings.HONOURS)
        look: dict[str, object] = {"align": "left" if is_text else "right", "indent": int(is_text)}
        head = look | {"bold": 1, "color": "white", "bg_color": _GREEN, "valign": "vcenter"}
        if isinstance(column, Night):
            page.write_datetime(_HEADER_ROW, x, column.date, style(head | {"num_format": "d mmm"}))
            page.set_column(x, x, 8)
        else:
            page.write_string(_HEADER_ROW, x, column, style(head | {"text_wrap": 1}))
            least = 11 if column == DATE else max(len(column) // 2, *map(len, column.split()))
            page.set_column(x, x, min(max([least, *map(len, texts)]), 50) + 3)
            look |= {"num_format": _NUMBER_FORMATS.get(column, "General")}
        look |= {"bold": column == headings.COUNTED}
        styles = style(look), style(look | {"bg_color": _PALE})
        for y, (value, is_shaded) in enumerate(zip(values, shaded, strict=True), _HEADER_ROW + 1):
            # A plain `write` would take a name that begins with = for a formula.
            if value is None or value == "":
                page.write_blank(y, x, None, styles[is_shaded])
            elif isinstance(value, str):
                page.write_string(y, x, value, styles[is_shaded])
            elif isinstance(value, date):
                page.write_datetime(y, x, value, styles[is_shaded])
            else:
                page.write_number(y, x, value, styles[is_shaded])
