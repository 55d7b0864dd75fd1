"""Nights and seasons as rows for a spreadsheet. Each reads back to the same standings."""

from collections.abc import Iterator

from competitions.files import headings
from competitions.files.file_names import EMPTY_SEAT, cells_for
from competitions.models import Entrant, Member
from competitions.names import BYE, COMPUTER
from competitions.nights.sheet import Sheet
from competitions.ranking import SPARE_CHAIR_SPREAD, Outcome, Totals
from competitions.seasons.counting import SeasonStanding

Rows = Iterator[list[object]]
_STANDINGS = (headings.PLACE, *headings.OF_TOTALS, headings.PLUS)
_GAMES = (headings.ROUND, *headings.OF_GAMES, *headings.OF_A_DOWNLOAD, headings.FORM)


def of_standings(sheet: Sheet) -> Rows:
    yield [*_STANDINGS]
    cells = cells_for(sheet.totals)
    for each in sheet.standings:
        yield _standing(each.place, cells[each.player], each.totals)


def of_a_season(standings: list[SeasonStanding[Member]]) -> Rows:
    yield [*_STANDINGS, headings.NIGHTS, headings.FROM_GOOD_NIGHTS]
    cells = cells_for(each.player for each in standings)
    for each in standings:
        standing = _standing(each.place, cells[each.player], each.totals)
        yield [*standing, each.nights, each.from_good_nights]


def of_games(sheet: Sheet) -> Rows:
    """The winner is on the game hole, and the loser behind it by the spread."""
    totals, form = sheet.totals, sheet.night.form
    if not sheet.outcomes and any(each.given for each in totals):
        yield from of_standings(sheet)  # They are all that was kept.
        return
    yield [*_GAMES]
    cells = cells_for(totals)
    sat: set[tuple[int, Entrant]] = set()
    for pairing in sheet.games:
        seats = {(pairing.round, side) for side in pairing.sides if side}
        if (game := pairing.outcome) and seats:
            winner, loser = (
                cells[each] if each else _nobody(sheet, game) for each in (game.winner, game.loser)
            )
            # A correction can give someone a second game in a round, which no file may have.
            number = pairing.round if pairing.round and sat.isdisjoint(seats) else ""
            sat |= seats
            scores = [winner, form.target, loser, form.target - game.spread]
            yield [number, *scores, game.game_points, "yes" * pairing.corrected, form.name]
    played = {entrant for _, entrant in sat}
    yield from (
        ["", cells[each], "", "", "", 0, "", form.name] for each in totals if each not in played
    )


def _nobody(sheet: Sheet, game: Outcome[Entrant]) -> str:
    """BYE is always a win by 10, so any other result needs another name."""
    if sheet.night.is_here:
        return COMPUTER
    return BYE if game == Outcome(game.winner, None, SPARE_CHAIR_SPREAD) else EMPTY_SEAT


def _standing(place: int, name: str, totals: Totals) -> list[object]:
    return [place, name, totals.game_points, totals.wins, totals.spread, totals.plus]
