"""A night from a file: a row for each game, or a row of totals for each player."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice

from competitions import names, ranking
from competitions.files import dates, file_games, file_totals, spreadsheet
from competitions.files.asides import Asides
from competitions.files.headings import DATE, OPPONENT
from competitions.files.spreadsheet import LARGEST, Row, Unreadable
from competitions.limits import EARLIEST_YEAR
from competitions.ranking import Given, Outcome, Standing, Totals
from games.engine.rules import STANDARD, Rules
from web import decoding
from web.decoding import Decoded

_DITTO = re.compile(r"""["'“”’〃,-]*|do\.?|ditto|same""", re.I)


@dataclass(slots=True)
class Results:
    """Each player is named as the file first spelled them."""

    totals: dict[str, Totals]
    games: list[tuple[int, Outcome[str]]]  # each with its round
    # A stored night is known by the hash of its `repr`, which is of the two above alone.
    given: dict[str, Given] = field(repr=False)  # for those with no game in the file
    form: Rules = field(repr=False)
    date: str = field(repr=False, compare=False)  # as the file has it, if it does

    @property
    def standings(self) -> list[Standing[str]]:
        by_name = {name: self.totals[name] for name in sorted(self.totals, key=names.alphabetical)}
        outcomes = [outcome for _, outcome in self.games]
        return ranking.rank(by_name, outcomes + ranking.ties_settled(self.given))


def read(data: bytes, form: Rules | None = None, encoding: str | None = None) -> Results:
    """Raises `Unreadable`."""
    return results_in(decode(data, encoding).text, form)


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    if len(data) > LARGEST:
        raise Unreadable("This file is over 1 MB, which is the limit.")
    try:
        return decoding.decode(data, encoding)
    except decoding.Undecodable as why:
        raise Unreadable(str(why)) from None


def results_in(text: str, form: Rules | None = None, most_rows: int = LARGEST) -> Results:
    """With no `form`, it is the one that the file names, or else the standard game."""
    above, under = spreadsheet.rows_in(text)
    asides = Asides(above)
    rows = list(islice(asides.taken_from(under), most_rows + 1))
    if len(rows) > most_rows:
        raise Unreadable(f"This file has over {most_rows:,} rows, more than a night holds.")
    date = _only_date(rows) or asides.date
    if rows and OPPONENT in rows[0].cells:
        form = form or file_games.form_of(rows)
        listed, waiting = file_games.games_in(rows, form)
        games = [(each.round, each.outcome) for each in listed]
        totals = ranking.add_up((outcome for _, outcome in games), form.target)
        given = {name: Given(Totals()) for name in waiting if name not in totals}
    else:
        form, games, totals = form or STANDARD, [], {}
        given = file_totals.totals_in(rows, form)
    totals |= {name: each.totals for name, each in given.items()}
    if not totals:
        raise Unreadable("There are no results under the header.")
    return Results(totals, games, given, form, date)


def _only_date(rows: list[Row]) -> str:
    first = ""
    for row in rows:
        date = names.tidied(row.cells.get(DATE, "")[:40])
        if date == first or _DITTO.fullmatch(date):
            continue
        year = dates.year_in(date)
        if year is not None and not EARLIEST_YEAR <= year <= datetime.now(UTC).year + 1:
            raise row.refused(f"its date is in the year {year}. Please check it")
        first = first or date
        if not dates.are_one_night(date, first):
            raise row.refused(
                f"its date is {date!r}, but an earlier row’s is {first!r}. "
                "Save each night in a file of its own"
            )
    return first
