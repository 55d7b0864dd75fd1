"""The columns of a results file, and what volunteers call them."""

import re
from collections import Counter

ROUND, PLAYER, SCORE, OPPONENT = "Round", "Player", "Score", "Opponent"
THEIR_SCORE, GAME_POINTS, WINS, SPREAD = "Opponent score", "Game points", "Wins", "Spread"
DATE, FORM, PLACE, PLUS, NIGHTS = "Date", "Form", "Place", "Plus", "Nights"
GAME, CORRECTED = "Game", "Corrected"
FROM_GOOD_NIGHTS = "From nights of 12 or more"

OF_GAMES = (PLAYER, SCORE, OPPONENT, THEIR_SCORE)
OF_TOTALS = (PLAYER, GAME_POINTS, WINS, SPREAD)
OF_A_DOWNLOAD = (GAME_POINTS, CORRECTED)  # which mark the games as written by the site
_MAY_HAVE = {
    OF_GAMES: (ROUND, GAME, DATE, FORM, *OF_A_DOWNLOAD),
    OF_TOTALS: (DATE, PLACE, PLUS, NIGHTS, FROM_GOOD_NIGHTS),
}
_ALSO_CALLED = {
    ROUND: "rd|round no|round number",
    GAME: "game no|game number",
    PLAYER: "name|player name|players",
    SCORE: "player score|players score",
    OPPONENT: "opp|opponent name",
    THEIR_SCORE: "opponents score|opp score",
    GAME_POINTS: "gp|game pts",
    WINS: "won|games won",
    SPREAD: "net spread|spread points",
    DATE: "night|week|week no|date played|played on|game date|match date",
    PLUS: "plus points",
}
_LONGEST = 200  # characters, with any stray spaces


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


_HEADINGS = {
    _letters(name): heading
    for needed, others in _MAY_HAVE.items()
    for heading in (*needed, *others)
    for name in (heading, *filter(None, _ALSO_CALLED.get(heading, "").split("|")))
}


def heading_of(cell: str) -> str | None:
    """
    >>> heading_of("GAME\\npoints"), heading_of("Notes")
    ('Game points', None)
    """
    return _HEADINGS.get(_letters(cell)) if 1 < len(cell) <= _LONGEST else None


class Header:
    """A row of cells, taken as the headings of whichever kind of file it is nearer to."""

    def __init__(self, cells: list[str]) -> None:
        names = list(map(heading_of, cells))
        if names.count(SCORE) == 2 and OPPONENT in names[:-1]:
            after = names.index(OPPONENT) + 1
            names[after] = THEIR_SCORE if names[after] == SCORE else names[after]
        self._names, self._times = names, Counter(names)
        self.needed = min(_MAY_HAVE, key=lambda kind: sum(not self._times[each] for each in kind))

    @property
    def is_near(self) -> bool:
        return len(self._times.keys() & {ROUND, *OF_GAMES, *OF_TOTALS}) >= 2

    @property
    def fault(self) -> str:
        for name in self.needed:
            if (times := self._times[name]) != 1:
                return f"the header has {'more than one' if times else 'no'} {name} column"
        return ""

    @property
    def columns(self) -> dict[str, int]:
        """Of two columns of game points, nothing says which is the player's."""
        return {
            name: self._names.index(name)
            for name in (*self.needed, *_MAY_HAVE[self.needed])
            if self._times[name] == 1 or (self._times[name] and name in (ROUND, DATE))
        }
