"""Writing down what a night has come to, for its season and its members' pages to read."""

from competitions import ranking
from competitions.models import Entrant, Placing, Stage, Trophy, Where
from competitions.nights import playoffs
from competitions.nights.sheet import Sheet
from competitions.ranking import FIGURES, figures_of

_COLUMNS = ("place", "place_by_pegs", "is_grand_slam", *FIGURES)


def record(sheet: Sheet) -> None:
    """Call it with the club locked. Partners each have their pair's."""
    stored = Placing.objects.filter(entrant__night=sheet.night)
    before, now = {pk: row for pk, *row in stored.values_list("pk", *_COLUMNS)}, _rows(sheet)
    if gone := before.keys() - now.keys():
        Placing.objects.filter(pk__in=gone).delete()
    changed = [
        Placing(entrant_id=pk, **dict(zip(_COLUMNS, row, strict=True)))
        for pk, row in now.items()
        if row != before.get(pk)
    ]
    Placing.objects.bulk_create(
        changed, update_conflicts=True, update_fields=_COLUMNS, unique_fields=["entrant"]
    )
    if sheet.night.where != Where.FILE:  # A file says who won, and has no ties to show for it.
        _award_the_trophies(sheet)


def _rows(sheet: Sheet) -> dict[int, list[object]]:
    totals = sheet.totals if sheet.night.has_started else {}
    by_pegs = {each.player: each.place for each in sheet.ranked(totals, by_pegs=True)}
    rounds_are_over = sheet.night.stage in (Stage.PLAYOFFS, Stage.OVER)
    slams = ranking.grand_slams(totals) if rounds_are_over else set()
    return {
        person.pk: [
            each.place,
            by_pegs[each.player],
            each.player in slams,
            *figures_of(each.totals),
        ]
        for each in sheet.ranked(totals, by_pegs=False)
        for person in each.player.people
    }


def _award_the_trophies(sheet: Sheet) -> None:
    winners = [draw.winner for draw in playoffs.draws(sheet)]
    won: dict[Entrant | None, str] = dict(zip(winners, Trophy.values, strict=False))
    for entrant in sheet.entrants:
        for person in entrant.people:
            if person.trophy != (trophy := won.get(entrant, "")):
                person.trophy = trophy
                Entrant.objects.filter(pk=person.pk).update(trophy=trophy)
