"""An upload, as its organiser sees it before anything is stored."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from competitions.files.comparing import Someone
from competitions.files.headings import TO_CHOOSE, is_a_download
from competitions.files.plan import ADD, REPLACE, Plan, Step
from competitions.files.results import season_of
from competitions.files.results_file import Choices, File
from competitions.files.summaries import sheets_to_skip
from competitions.files.tables import Table, key_for
from competitions.models import Club, Member, Night, Placing, Season, Where
from competitions.seasons import season_table
from competitions.seasons.counting import Counting, SeasonStanding, Turnout

_MOST_LAYOUTS, _MOST_COLUMNS = 6, 40  # that are shown, as a form holds only so many fields


class Column(NamedTuple):
    field: str
    label: str
    example: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Layout:
    """The columns that some of the sheets share."""

    sheets: list[str]
    columns: list[Column]
    is_understood: bool


class SeasonShown(NamedTuple):
    season: Season
    counting: Counting
    standings: list[SeasonStanding[Someone]]


def choosing(file: File | None, choices: Choices) -> dict[str, object]:
    """What can be changed about how the file is read."""
    sheets = file.tables(choices) if file else []
    skipped = sheets_to_skip(sheets)
    alike: dict[str, list[tuple[str, Table]]] = defaultdict(list)
    for page, tables in sorted(sheets, key=lambda each: each[0].name in skipped):
        for table in tables:
            # The site's own columns are never in doubt.
            if not is_a_download(table.header.meanings):
                alike[table.key].append((page.name, table))
    is_ours = any(is_a_download(each.header.meanings) for _, its in sheets for each in its)
    pages = [each.name for each in file.pages if each.rows] if file else []
    return {
        "layouts": [
            _layout(each) for each in list(alike.values())[: _MOST_LAYOUTS * (not is_ours)]
        ],
        "meanings": TO_CHOOSE,
        "sheets": [(f"skip-{key_for(e)}", e, e in choices.left_out) for e in pages if pages[1:]],
    }


def _layout(tables: list[tuple[str, Table]]) -> Layout:
    table, columns = tables[0][1], []
    records = list(table.records.values())[:20]
    for n, heading in enumerate(table.headings[:_MOST_COLUMNS]):
        example = next((each[n] for each in records if each[n:] and each[n]), "")
        meaning = table.header.meanings[n]
        if (heading or example) and meaning in ("", *TO_CHOOSE):
            label = heading[:40] or f"Column {n + 1}"
            columns.append(Column(f"column-{table.key}-{n}", label, example[:24], meaning))
    sheets = list(dict.fromkeys(name for name, _ in tables if name))
    return Layout(sheets, columns, not table.header.fault)


def preview(club: Club, plan: Plan) -> dict[str, object]:
    joined = dict.fromkeys(each.season for each in plan.steps)
    return {
        "plan": plan,
        "seasons": [_as_it_would_be(season, plan) for season in joined if season],
        "twins": _on_other_dates(club, plan),
    }


def _as_it_would_be(season: Season, plan: Plan) -> SeasonShown:
    steps = [each for each in plan.to_store if each.season == season]
    replaced = {each.stored.pk for each in steps if each.stored and each.action == REPLACE}
    table, way, new = season_table.table_of(season), plan.counting_of(season), plan.new
    earlier: dict[Someone, list[Turnout]] = {
        member: [its for night, its in theirs.items() if night not in replaced]
        for member, theirs in table.turnouts.items()
        if theirs.keys() - replaced
    }

    def is_guest(who: Someone) -> bool:
        return new[who] if isinstance(who, str) else who.is_guest and who not in table.turnouts

    nights = [(each.results, each.who) for each in steps]
    return SeasonShown(season, way, season_of(nights, way, is_guest, earlier))


def _on_other_dates(club: Club, plan: Plan) -> dict[str, Night]:
    """By each step's `field`: an uploaded night with the same figures, as if wrongly dated."""
    steps = [each for each in plan.steps if each.action == ADD and each.results.totals]
    placings = Placing.objects.filter(entrant__night__club=club, entrant__night__where=Where.FILE)
    figures = ("entrant__night", "entrant__member", "game_points", "wins", "spread")
    stored = defaultdict(set)
    for night, *theirs in placings.values_list(*figures) if steps else ():
        stored[night].add(tuple(theirs))
    by_figures = {frozenset(its): night for night, its in stored.items()}
    twins = {e.field: by_figures.get(_figures(e)) for e in steps if not e.results.has_only_pegs}
    nights = Night.objects.in_bulk(filter(None, twins.values()))
    return {field: nights[pk] for field, pk in twins.items() if pk in nights}


def _figures(step: Step) -> frozenset[tuple[object, ...]]:
    return frozenset(
        (who.pk if isinstance(who, Member) else who, its.game_points, its.wins, its.spread)
        for side, its in step.results.totals.items()
        for who in map(step.who.get, step.results.sides[side])
    )
