"""The grids that are laid out as the scorecards are, with a row for each player."""

from dataclasses import dataclass

from competitions.display.rounds import opponent_of
from competitions.models import Entrant
from competitions.nights.sheet import Sheet
from competitions.paper import games, totals
from competitions.paper.games import Faults
from competitions.ranking import SPARE_CHAIR_SPREAD


@dataclass(frozen=True, slots=True)
class Box:
    name: str = ""  # empty if there is nothing to type
    value: str = ""
    stored: str = ""
    about: str = ""  # the opponent, or the column
    fault: str = ""


Grid = dict[Entrant, list[Box]]


def of_games(sheet: Sheet, faults: Faults) -> Grid:
    """A box for each round."""
    grid: Grid = {}
    for game in sheet.games:
        for side, entrant in enumerate(game.sides):
            if entrant and (game.has_begun or entrant.is_in):
                row = grid.setdefault(entrant, [Box()] * sheet.night.rounds)
                opponent = opponent_of(entrant, game)
                if games.has_boxes(game):
                    box = _box(games.box(game, side), games.written(game, side), opponent, faults)
                else:
                    given = games.written(game, side) if game.settled else f"+{SPARE_CHAIR_SPREAD}"
                    box = Box(value=given, about=opponent)
                row[game.round - 1] = box
    return {each: grid[each] for each in sheet.entrants if each in grid}


def of_totals(sheet: Sheet, faults: Faults) -> Grid:
    columns = totals.columns(sheet)
    return {
        each: [
            _box(totals.box(each, name), totals.written(each, name), totals.HEADINGS[name], faults)
            for name in columns
        ]
        for each in totals.with_cards(sheet)
    }


def _box(name: str, stored: str, about: str, faults: Faults) -> Box:
    return Box(name, faults.typed.get(name, stored), stored, about, faults.by_box.get(name, ""))
