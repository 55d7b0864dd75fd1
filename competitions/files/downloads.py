"""Nights and seasons as rows for a spreadsheet. Each reads back to the same standings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from competitions import ranking
from competitions.files import headings
from competitions.files.file_honours import as_words
from competitions.files.file_names import AND, EMPTY_SEAT, cells_for
from competitions.honours import Honour, honours_of
from competitions.models import Entrant, Member, Season
from competitions.names import BYE, COMPUTER
from competitions.nights.sheet import Sheet
from competitions.ranking import SPARE_CHAIR_SPREAD, Outcome, Totals
from competitions.seasons import season_table
from competitions.seasons.counting import SeasonStanding

Line = dict[str, object]  # by heading
Cells = Mapping[Member, str]  # each name, guarded
Rows = Iterator[list[object]]
CHAMPION = "Season champion"

# People's own formulas count columns, so new ones go at the end.
_STANDINGS = (headings.PLACE, *headings.OF_TOTALS, headings.PLUS)
_FEATS = (headings.PEGS, headings.SKUNKS, headings.SKUNKED, headings.HONOURS)
OF_A_NIGHT = (*_STANDINGS, headings.GAMES, *_FEATS, headings.GUEST, headings.FORM)
OF_A_SEASON = (*_STANDINGS, headings.NIGHTS, headings.FROM_GOOD_NIGHTS, headings.COUNTED, *_FEATS)
OF_GAMES = (
    headings.ROUND, *headings.OF_GAMES, headings.GAME_POINTS, headings.CORRECTED, headings.FORM
)  # fmt: skip
OF_PARTNERS = (headings.PARTNER, headings.THEIR_PARTNER)


def of_standings(sheet: Sheet) -> Rows:
    lines = night_lines(sheet, _cells(sheet), honours_of(sheet.night.entrants.all()))
    return _rows(OF_A_NIGHT + headings.OF_A_PARTNER * sheet.night.form.partners, lines)


def of_games(sheet: Sheet) -> Rows:
    if not has_games(sheet):
        return of_standings(sheet)  # They are all that was kept.
    lines = game_lines(sheet, _cells(sheet))
    return _rows(OF_GAMES + OF_PARTNERS * sheet.night.form.partners, lines)


def of_a_season(season: Season) -> Rows:
    standings = season_table.standings(season)
    honours = honours_of(Entrant.objects.filter(night__season=season))
    cells = cells_for(each.player for each in standings)
    return _rows(OF_A_SEASON, season_lines(season, standings, cells, honours))


def has_games(sheet: Sheet) -> bool:
    is_given = sheet.night.is_a_knockout or any(each.given for each in sheet.entrants)
    return bool(sheet.outcomes) or not is_given


def season_lines(
    season: Season, standings: list[SeasonStanding[Member]], cells: Cells, honours: list[Honour]
) -> Iterator[Line]:
    theirs = _by_member(honours)
    for each in standings:
        is_champion = season.is_finished and each.place == 1
        yield _figures(each.place, each.totals) | {
            headings.PLAYER: cells[each.player],
            headings.NIGHTS: each.nights,
            headings.FROM_GOOD_NIGHTS: each.from_good_nights,
            headings.COUNTED: each.counted,
            headings.HONOURS: as_words([CHAMPION] * is_champion + theirs[each.player]),
        }


def night_lines(sheet: Sheet, cells: Cells, honours: list[Honour]) -> Iterator[Line]:
    """Those who played only in a knockout have no figures."""
    theirs = _by_member(honours)
    lines = {each.player: _figures(each.place, each.totals) for each in sheet.standings}
    for each in sorted(sheet.entrants, key=lambda each: each.trophy or "~"):
        if sheet.night.is_a_knockout or any(theirs[member] for member in each.members):
            lines.setdefault(each, {})
    columns = ((headings.HONOURS, headings.GUEST), headings.OF_A_PARTNER[1:])
    for entrant, line in lines.items():
        line |= _side(entrant, cells, headings.PLAYER, headings.PARTNER)
        for person, (of_honours, of_guests) in zip(entrant.people, columns, strict=False):
            line[of_honours] = as_words(theirs[person.member])
            line[of_guests] = "yes" * person.as_a_guest
        if entrant.given and (given := ranking.Given.from_json(entrant.given)).nights:
            line[headings.NIGHTS] = given.nights
            line[headings.FROM_GOOD_NIGHTS] = given.from_good_nights
        yield line | {headings.FORM: sheet.night.rules}


def game_lines(sheet: Sheet, cells: Cells) -> Iterator[Line]:
    """The winner is on the game hole, and the loser behind it by the spread."""
    form = sheet.night.form
    sat: set[tuple[int, Entrant]] = set()
    for pairing in sheet.games:
        seats = {(pairing.round, side) for side in pairing.sides if side}
        if not ((game := pairing.outcome) and seats):
            continue
        nobody = _nobody(sheet, game)
        line: Line = {
            # A correction can give someone a second game in a round, which no file may have.
            headings.ROUND: pairing.round if pairing.round and sat.isdisjoint(seats) else "",
            headings.PLAYER: nobody,
            headings.SCORE: form.target,
            headings.OPPONENT: nobody,
            headings.THEIR_SCORE: form.target - game.spread,
            headings.GAME_POINTS: game.game_points,
            headings.CORRECTED: "yes" * pairing.corrected,
            headings.FORM: form.name,
        }
        sat |= seats
        line |= _side(game.winner, cells, headings.PLAYER, headings.PARTNER)
        yield line | _side(game.loser, cells, headings.OPPONENT, headings.THEIR_PARTNER)
    played = {entrant for _, entrant in sat}
    for each in sheet.totals:
        if each not in played:
            waiting = {headings.GAME_POINTS: 0, headings.FORM: form.name}
            yield _side(each, cells, headings.PLAYER, headings.PARTNER) | waiting


def _rows(columns: tuple[str, ...], lines: Iterable[Line]) -> Rows:
    yield list(columns)
    for line in lines:
        yield [line.get(each, "") for each in columns]


def _cells(sheet: Sheet) -> Cells:
    return cells_for(each.member for each in sheet.everyone)


def _by_member(honours: list[Honour]) -> dict[Member, list[str]]:
    theirs = defaultdict(list)
    for each in honours:
        theirs[each.member].append(each.kind)
    return theirs


def _side(entrant: Entrant | None, cells: Cells, heading: str, of_the_partner: str) -> Line:
    """A name may hold an ampersand, so a pair's second is also given apart."""
    if entrant is None:
        return {}
    names = [cells[each] for each in entrant.members]
    return {heading: AND.join(names), of_the_partner: "".join(names[1:])}


def _nobody(sheet: Sheet, game: Outcome[Entrant]) -> str:
    """BYE is always a win by 10, so any other result needs another name."""
    if sheet.night.is_here:
        return COMPUTER
    return BYE if game == Outcome(game.winner, None, SPARE_CHAIR_SPREAD) else EMPTY_SEAT


def _figures(place: int, totals: Totals) -> Line:
    return {
        headings.PLACE: place,
        headings.GAME_POINTS: totals.game_points,
        headings.WINS: totals.wins,
        headings.SPREAD: totals.spread,
        headings.PLUS: totals.plus,
        headings.GAMES: totals.games,
        headings.PEGS: totals.pegs,
        headings.SKUNKS: totals.skunks,
        headings.SKUNKED: totals.skunked,
    }
