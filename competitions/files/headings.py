"""The columns of a results file, and what volunteers call them."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

MOST_ROWS_ABOVE = 200  # the header, not counting empty ones

ROUND, PLAYER, SCORE, OPPONENT = "Round", "Player", "Score", "Opponent"
THEIR_SCORE, GAME_POINTS, WINS, SPREAD = "Opponent score", "Game points", "Wins", "Spread"
DATE, NIGHT, GAME, PLACE, PLUS = "Date", "Night", "Game", "Place", "Plus"
CARD, PEGS, MINUS = "Card", "Total pegs", "Minus"
FIRST_NAME, LAST_NAME = "First name", "Last name"
THEIR_FIRST_NAME, THEIR_LAST_NAME = "Opponent first name", "Opponent last name"
NAME_PARTS = {PLAYER: (FIRST_NAME, LAST_NAME), OPPONENT: (THEIR_FIRST_NAME, THEIR_LAST_NAME)}

# The site's own downloads add these.
FORM, CORRECTED, EVENT, NIGHTS = "Form", "Corrected", "Event", "Nights"
FROM_GOOD_NIGHTS, COUNTED = "From nights of 12 or more", "Counted"
GAMES, SKUNKS, SKUNKED = "Games", "Skunks for", "Skunks against"
HONOURS, GUEST, PARTNER, THEIR_PARTNER = "Honours", "Guest", "Partner", "Opponent’s partner"
PARTNERS_HONOURS, PARTNER_IS_A_GUEST = "Partner’s honours", "Partner is a guest"

OF_GAMES = (PLAYER, SCORE, OPPONENT, THEIR_SCORE)
OF_TOTALS = (PLAYER, GAME_POINTS, WINS, SPREAD)
OF_CARDS, OF_PEGS = (PLAYER, CARD), (PLAYER, PEGS)
OF_A_PARTNER = (PARTNER, PARTNERS_HONOURS, PARTNER_IS_A_GUEST)
TO_CHOOSE = (
    DATE, NIGHT, ROUND, *OF_GAMES, *OF_TOTALS[1:], PLUS, MINUS, CARD, PEGS, GAME, PLACE,
    *NAME_PARTS[PLAYER], *NAME_PARTS[OPPONENT],
)  # fmt: skip

_OF_ANY = (DATE, NIGHT, EVENT, GUEST, *NAME_PARTS[PLAYER])
_MAY_HAVE = {
    OF_GAMES: (
        ROUND, GAME, FORM, GAME_POINTS, CORRECTED, PARTNER, THEIR_PARTNER, *NAME_PARTS[OPPONENT],
    ),
    OF_TOTALS: (
        PLACE, PLUS, MINUS, PEGS, NIGHTS, FROM_GOOD_NIGHTS, FORM, GAMES, SKUNKED, HONOURS,
        *OF_A_PARTNER,
    ),
    OF_CARDS: (PEGS,),
    OF_PEGS: (),
}  # fmt: skip
_ALSO_CALLED = {
    ROUND: "rd|rnd|round no|round number",
    GAME: "game no|game number",
    PLAYER: "name|names|player name|players|player 1|player one|player a|p1|name 1|player 1 name",
    SCORE: "player score|players score|player 1 score|player one score|player a score|p1 score"
    "|score 1|score a|winner score|winners score|winning score|home score",
    OPPONENT: "opp|opponent name|player 2|player two|player b|p2|name 2|player 2 name",
    THEIR_SCORE: "opponents score|opp score|player 2 score|player two score|player b score"
    "|p2 score|score 2|score b|loser score|losers score|losing score|away score",
    GAME_POINTS: "gp|gps|game pts",
    WINS: "w|won|games won|gw",
    SPREAD: "net spread|spread points|point spread|spread +/-|+/-|±|plus/minus",
    DATE: "date played|played on|game date|match date",
    NIGHT: "week|wk|week no|week number",
    PLUS: "plus points|plus pts|plus spread|spread plus|points plus|pts plus|total plus",
    MINUS: "minus points|minus pts|minus spread|spread minus|points minus|pts minus|total minus",
    FIRST_NAME: "forename|given name|christian name|player first name|player 1 first name",
    LAST_NAME: "surname|family name|player last name|player surname|player 1 last name",
    THEIR_FIRST_NAME: "opp first name|player 2 first name",
    THEIR_LAST_NAME: "opp last name|opponent surname|player 2 last name",
    CARD: "scorecard",
    PEGS: "pegs|pegs total|total holes",
}
# These mean a heading only if no other column does: beside Player 1, Winner is something else.
_AT_A_PINCH = {
    PLAYER: "winner|home|member|team|pair",
    OPPONENT: "loser|away|against|vs",
    GAME_POINTS: "points|pts",
    WINS: "w-l|won-lost|win-loss|wins-losses|record|w-l record",
    SPREAD: "net|diff|difference|margin",
    DATE: "day|when|date of play|meeting|timestamp",
    PEGS: "total|total score",
}
# Each of these gives a heading that has no column of its own.
_STAND_INS = [({PLUS, MINUS}, SPREAD), *(({e}, n) for n, its in NAME_PARTS.items() for e in its)]
_SECOND_OF_TWO = dict(zip(*NAME_PARTS.values(), strict=True))
_TELLING = {ROUND, *OF_GAMES, *OF_TOTALS}
_DASH = "[-–\N{MINUS SIGN}]"
_LONGEST = 200  # characters, with any stray spaces
_WIDEST = 256  # columns that are looked at


def _letters(text: str) -> str:
    signs = re.sub(rf"\+ ?/? ?{_DASH}|±", "plusminus", text.casefold())
    letters = re.sub(r"[\W_]", "", signs)
    if letters in ("", "spread", "points", "pts"):  # Then a sign is what tells two columns apart.
        return letters + "plus" * ("+" in signs) + "minus" * bool(re.search(_DASH, signs))
    return letters


def _by_letters(called: dict[str, str]) -> dict[str, str]:
    return {_letters(each): heading for heading, its in called.items() for each in its.split("|")}


_HEADINGS = _by_letters(_ALSO_CALLED) | {
    _letters(heading): heading
    for needed, others in _MAY_HAVE.items()
    for heading in (*needed, *others, *_OF_ANY)
}
_LIKELY = _by_letters(_AT_A_PINCH)


def is_a_download(headings: Collection[str]) -> bool:
    """A volunteer's own Game points, Form or Games may mean anything."""
    marks = ((GAME_POINTS, CORRECTED), (FORM, GAMES, SKUNKED, HONOURS, GUEST))
    return any(all(each in headings for each in its) for its in marks)


def _given_by(meanings: Collection[str]) -> set[str]:
    return {*meanings, *(heading for parts, heading in _STAND_INS if parts.issubset(meanings))}


@dataclass(frozen=True, slots=True)
class Header:
    """What each column means, taken as whichever kind of results that is nearest to."""

    meanings: tuple[str, ...]  # empty for a column that isn't read
    is_chosen: bool = False  # by the organiser, who may know that no spreads were kept

    @classmethod
    def of(cls, cells: list[str]) -> "Header":
        """
        >>> Header.of(["Name", "GAME\\npoints", "W", "+/-", "Total"]).meanings
        ('Player', 'Game points', 'Wins', 'Spread', '')
        """
        words = [_letters(cell) if len(cell) <= _LONGEST else "" for cell in cells[:_WIDEST]]
        names = [_HEADINGS.get(word, "") for word in words]
        if {"first", "last"}.issubset(words):
            names[words.index("first")], names[words.index("last")] = NAME_PARTS[PLAYER]
        names = [_SECOND_OF_TWO.get(e, e) if e in names[:n] else e for n, e in enumerate(names)]
        taken = _given_by(names)
        if taken & {*_TELLING, CARD} - {PLAYER}:
            taken.add(PEGS)  # A Total beside other figures is of them.
        for n, word in enumerate(words):
            if word in _LIKELY and _LIKELY[word] not in taken:
                names[n] = _LIKELY[word]
                taken.add(names[n])
        if names.count(SCORE) == 2 and OPPONENT in names[:-1]:
            after = names.index(OPPONENT) + 1
            names[after] = THEIR_SCORE if names[after] == SCORE else names[after]
        return cls(tuple(names))

    @property
    def kind(self) -> tuple[str, ...]:
        has = _given_by(self.meanings)
        has |= {SPREAD} if self.is_chosen and WINS in has else set()
        return max(_MAY_HAVE, key=lambda kind: (has.issuperset(kind), len(has.intersection(kind))))

    @property
    def is_near(self) -> bool:
        return len(_TELLING & _given_by(self.meanings)) >= 2

    @property
    def fault(self) -> str:
        has = _given_by(self.meanings) | ({SPREAD} if self.is_chosen else set())
        for name in self.kind:
            times = self.meanings.count(name)
            if times > 1 or name not in has:
                return f"the header has {'more than one' if times else 'no'} {name} column"
        return ""

    @property
    def columns(self) -> dict[str, int]:
        """Of two columns of game points, nothing says which is the player's."""
        times, kind = Counter(self.meanings), self.kind
        return {
            name: self.meanings.index(name)
            for name in (*kind, *_MAY_HAVE[kind], *_OF_ANY)
            if times[name] == 1 or (times[name] and name in (ROUND, DATE, NIGHT))
        }
