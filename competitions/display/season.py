"""All that a season's page shows."""

from dataclasses import dataclass

from competitions.display.honours import Tally, tallied
from competitions.honours import honours_of
from competitions.models import Entrant, Member, Night, Season, Stage, Trophy
from competitions.seasons import season_table
from competitions.seasons.counting import SeasonStanding


@dataclass(frozen=True, slots=True)
class Row:
    standing: SeasonStanding[Member]
    moved: int | None  # places up, since before the latest date; None for a newcomer
    weeks: list[int | str]  # their points on each night, or nothing


@dataclass(frozen=True, slots=True)
class SeasonPage:
    rows: list[Row]
    weeks: list[Night]  # those with standings, the latest first
    nights: list[tuple[Night, list[Member]]]  # all of them, each with its winners
    honours: Tally
    without_pegs: int  # nights that count for nothing, in a season ranked by pegs

    @property
    def moves(self) -> list[int | None]:
        return [each.moved for each in self.rows]

    @property
    def leaders(self) -> list[SeasonStanding[Member]]:
        return [each.standing for each in self.rows if each.standing.place == 1]


def season_page(season: Season) -> SeasonPage:
    table, nights = season_table.table_of(season), list(season.nights.all())
    weeks = [each for each in nights if each.pk in table.winners]
    latest = [each for each in weeks if each.date == weeks[0].date]
    has_moves = len(weeks) > len(latest) and not season.is_finished
    before = table.places_before(latest) if has_moves else {}
    points, columns, rows = season.counting.points, [each.pk for each in weeks], []
    for each in table.standings:
        theirs, was = table.turnouts[each.player], before.get(each.player)
        moved = (was and was - each.place) if has_moves else 0
        cells = [points(theirs[night].totals) if night in theirs else "" for night in columns]
        rows.append(Row(each, moved, cells))
    unpegged = {
        night
        for theirs in (table.turnouts.values() if season.by_pegs else ())
        for night, each in theirs.items()
        if each.totals.pegs is None
    }
    honours = honours_of(Entrant.objects.filter(night__season=season))
    won = table.winners | {each.pk: [] for each in nights if each.is_a_knockout}
    for kind, member, night in honours:
        if kind == Trophy.CHAMPION.label and night.pk in won and night.is_a_knockout:
            won[night.pk].append(member)
    winners = [(e, won.get(e.pk, []) if e.stage == Stage.OVER else []) for e in nights]
    return SeasonPage(rows, weeks, winners, tallied(honours), len(unpegged))
