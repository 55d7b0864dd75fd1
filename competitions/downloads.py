"""Nights and seasons as rows for a spreadsheet. No name in them is a formula."""

from collections.abc import Iterator

from competitions import spreadsheet
from competitions.models import Entrant, Member
from competitions.names import BYE
from competitions.ranking import Totals
from competitions.season_table import A_GOOD_NIGHT, SeasonStanding
from competitions.sheet import Sheet
from web.cells import as_a_cell

Rows = Iterator[list[object]]
_STANDINGS = ("Place", *spreadsheet.OF_TOTALS, "Plus")


def of_standings(sheet: Sheet) -> Rows:
    yield [*_STANDINGS]
    for each in sheet.standings:
        yield _standing(each.place, each.player, each.totals)


def of_a_season(standings: list[SeasonStanding]) -> Rows:
    yield [*_STANDINGS, "Nights", f"From nights of {A_GOOD_NIGHT} or more"]
    for each in standings:
        yield [*_standing(each.place, each.player, each.totals), each.nights, each.from_good_nights]


def of_games(sheet: Sheet) -> Rows:
    """The winner is on the game hole, and the loser behind it by the spread."""
    target = sheet.night.form.target
    yield [spreadsheet.ROUND, *spreadsheet.OF_GAMES, "Game points", "Corrected"]
    nobody = "Computer" if sheet.night.is_here else BYE
    for pairing in sheet.games:
        if game := pairing.outcome:
            winner, loser = (as_a_cell(str(each or nobody)) for each in (game.winner, game.loser))
            scores = [winner, target, loser, target - game.spread]
            yield [pairing.round or "", *scores, game.game_points, "yes" * pairing.corrected]


def _standing(place: int, who: Entrant | Member, totals: Totals) -> list[object]:
    return [place, as_a_cell(str(who)), totals.game_points, totals.wins, totals.spread, totals.plus]
