from collections.abc import Sequence
from typing import Any

from django.core.management.base import CommandParser

from competitions.files import dating, results_file
from competitions.files.results import Results, season_of
from competitions.files.results_file import Choices, Reading
from competitions.files.spreadsheet import LARGEST, Unreadable
from competitions.limits import EARLIEST_YEAR
from competitions.ranking import Standing
from competitions.seasons.counting import ALL, BadCounting, Counting, SeasonStanding
from games.engine.rules import UnknownForm, form_named
from web.commands import BadInput, PlainCommand, file_contents, whole_number

Line = dict[str, Any]


class Command(PlainCommand):
    help = "Rank a club's night or season from a CSV, .xlsx, .xls or .ods file."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", help="the results, or - for standard input")
        add("--rules", help="short or five-card, if the games were to 61")
        add("--season", metavar="all|twelve|best:N", help="which nights count; all by default")
        add("--by", type=str.lower, choices=["points", "pegs"], help="game points, or total pegs")
        add("--dates", choices=dating.ORDERS, help="how to read a date such as 6/1/2026")
        add("--year", type=whole_number(EARLIEST_YEAR, 9000), help="if the dates have none")
        add("--skip", metavar="SHEET", action="append", default=[], help="leave a sheet out")
        add("--encoding", help="such as cp1250, if names come out wrong")
        add("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        contents = file_contents(options["file"], LARGEST + 1)
        try:
            form = form_named(options["rules"]) if options["rules"] else None
            choices = Choices(form, options["dates"], options["year"], left_out=options["skip"])
            file = results_file.opened(contents, options["encoding"])
            if unknown := set(choices.left_out) - {page.name for page in file.pages}:
                raise BadInput(f"The file has no sheet called {min(unknown)!r}.")
            reading = results_file.read(file, choices)
            way = _counting(reading, options["season"], options["by"])
        except (BadCounting, UnknownForm, Unreadable) as why:
            raise BadInput(why) from None
        for night in reading.nights:
            _make_sure_it_can_be_ranked(night, way)
        if len(reading.nights) > 1:
            _make_sure_of_the_dates(reading, choices)
        answer = _answer(reading.nights, way)
        if file.decoded:
            answer |= self.note_encoding(file.decoded, options["encoding"])
        for note in reading.skipped:
            self.stderr.write(f"Note: {note}")
        if options["json"]:
            self.write_json(answer)
            return
        if nights := answer.get("nights"):
            dates = f"{nights[0]['date']} to {nights[-1]['date']}"
            self.stdout.write(f"{len(nights)} nights, {dates}, ranked by {way.in_words}.")
        self.stdout.write(_as_a_table(answer["standings"]))


def _counting(reading: Reading, season: str | None, by: str | None) -> Counting:
    if reading.counting and season is None and by is None:
        return reading.counting
    return Counting.named(ALL if season is None else season, by_pegs=by == "pegs")


def _make_sure_it_can_be_ranked(night: Results, way: Counting) -> None:
    if night.has_only_pegs and not way.by_pegs:
        raise BadInput(f"{night.where}: this night has only total pegs. Add --by pegs.")
    if way.by_pegs and not night.has_pegs:
        raise BadInput(f"{night.where}: --by pegs needs everyone’s games or total pegs.")


def _make_sure_of_the_dates(reading: Reading, choices: Choices) -> None:
    calendar = reading.calendar
    if calendar.either_way and not choices.order:
        raise BadInput(
            f"The date {calendar.either_way!r} could be day-first or month-first. "
            "Add --dates day-first or --dates month-first."
        )
    if calendar.yearless and not choices.year:
        raise BadInput(f"The date {calendar.yearless!r} has no year. Add it with --year.")
    if night := next((each for each in reading.nights if not each.date), None):
        what = f"{night.called!r} is no date" if night.called else "this night has no date"
        raise BadInput(
            f"{night.where}: {what}. Give one such as 6 Jan 2026 in a Date column, a title or "
            "the sheet’s name."
        )


def _answer(nights: list[Results], way: Counting) -> dict[str, Any]:
    each_night = [_lines(night.standings(by_pegs=way.by_pegs), way) for night in nights]
    if len(nights) == 1:
        return {"standings": each_night[0]}
    is_guest = {name: its.is_guest for night in nights for name, its in night.people.items()}
    named = [(night, {name: name for name in night.people}) for night in nights]
    return {
        "standings": _lines(season_of(named, way, is_guest.__getitem__, {}), way),
        "nights": [
            {"date": str(night.date), "standings": lines}
            for night, lines in zip(nights, each_night, strict=True)
        ],
    }


def _lines(standings: Sequence[Standing[str] | SeasonStanding[str]], way: Counting) -> list[Line]:
    figures = ["game_points", "wins", "spread", "plus", *["pegs"] * way.by_pegs]
    return [
        {"place": each.place, "player": each.player}
        | {name: getattr(each.totals, name) for name in figures}
        | ({"counted": each.counted} if isinstance(each, SeasonStanding) else {})
        for each in standings
    ]


def _as_a_table(lines: list[Line]) -> str:
    columns = []
    for name in lines[0] if lines else ():
        shown = "{:+}" if name == "spread" else "{}"
        cells = ["-" if each[name] is None else shown.format(each[name]) for each in lines]
        cells.insert(0, name.replace("_", " ").capitalize())
        pad, width = str.ljust if name == "player" else str.rjust, max(map(len, cells))
        columns.append([pad(cell, width) for cell in cells])
    return "\n".join(map("  ".join, zip(*columns, strict=True)))
