"""A night's or a season's results in plain words, for a picture, a newspaper or a link's preview.

They are for people outside the club, so every name in them is its owner's public one.
"""

import json
from dataclasses import asdict, dataclass

from competitions import ranking
from competitions.display.honours import Tally
from competitions.display.season import SeasonPage
from competitions.models import Club, Season, Stage
from competitions.nights.sheet import Sheet

PREVIEWED = 3


@dataclass(frozen=True, slots=True)
class Line:
    place: int
    name: str
    figures: list[str]
    in_words: str


@dataclass(frozen=True, slots=True)
class Bulletin:
    club: str
    title: str
    headings: list[str]  # of the figures
    lines: list[Line]
    honours: list[str]

    @property
    def text(self) -> str:
        places = [f"{each.place}. {each.name}, {each.in_words}" for each in self.lines]
        parts = ([self.club, self.title], places, self.honours)
        return "\n\n".join("\n".join(part) for part in parts if part)

    @property
    def summary(self) -> str:
        top = [f"{each.place}. {each.name} ({each.figures[0]})" for each in self.lines[:PREVIEWED]]
        return " · ".join(top or self.honours[:PREVIEWED]) or "No results yet."

    @property
    def as_json(self) -> str:
        """For static/js/picture.js."""
        return json.dumps(asdict(self), ensure_ascii=False)


def of_a_night(club: Club, sheet: Sheet, honours: Tally) -> Bulletin:
    standings, night = sheet.standings, sheet.night
    by_pegs = sheet.by_pegs and ranking.have_pegs({each: each.totals for each in standings})
    lines = []
    for each in standings:
        totals = each.totals
        spread = "" if totals.spread is None else f"{totals.spread:+}" if totals.spread else "0"
        figures = [str(totals.game_points), str(totals.wins), spread]
        words = [_some(totals.game_points, "game point"), _some(totals.wins, "win"), spread]
        if by_pegs:
            figures, words = [str(totals.pegs)], [_some(totals.pegs or 0, "peg")]
        lines.append(
            Line(each.place, each.player.public_name, figures, ", ".join(filter(None, words)))
        )
    headings = ["Total pegs"] if by_pegs else ["Game points", "Wins", "Spread"]
    title = str(night) + ", so far" * (night.stage != Stage.OVER)
    return Bulletin(club.name, title, headings, lines, _in_words(honours))


def of_a_season(club: Club, season: Season, shown: SeasonPage) -> Bulletin:
    unit = "peg" if season.by_pegs else "point"
    lines = [
        Line(
            each.place,
            each.player.public_name,
            [str(each.counted), str(each.nights), f"{each.average:.1f}"],
            f"{_some(each.counted, unit)}, {_some(each.nights, 'night')} played",
        )
        for each in (row.standing for row in shown.rows)
    ]
    title = season.name + ", final standings" * season.is_finished
    if shown.weeks and not season.is_finished:
        title += f", to {shown.weeks[0].date.day} {shown.weeks[0].date:%B}"
    headings = [f"{unit.title()}s", "Nights", "Average"]
    return Bulletin(club.name, title, headings, lines, _in_words(shown.honours))


def _some(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def _in_words(honours: Tally) -> list[str]:
    return [
        f"{kind}: "
        + ", ".join(member.public_name + f" ({times})" * (times > 1) for member, times in holders)
        for kind, holders in honours
    ]
