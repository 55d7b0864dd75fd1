"""A results file with a row for each game, from one player's card or from both."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from competitions import names
from competitions.files.file_names import Spellings, is_no_player
from competitions.files.headings import (
    FORM,
    GAME_POINTS,
    OPPONENT,
    PLAYER,
    ROUND,
    SCORE,
    THEIR_SCORE,
)
from competitions.files.spreadsheet import Row, Unreadable, number_in
from competitions.ranking import SPARE_CHAIR_SPREAD, WIN, Outcome
from games.engine.rules import RULES, SHORT, STANDARD, Rules

NO_ROUND = 0
_BEST_HAND = 29  # so the furthest that a count can go past the game hole


@dataclass(frozen=True, slots=True)
class Listed:
    row: Row
    round: int
    outcome: Outcome[str]
    winner_first: bool

    @property
    def players(self) -> list[str]:
        return [each for each in (self.outcome.winner, self.outcome.loser) if each]


def form_of(rows: list[Row]) -> Rules:
    """The site's own downloads say."""
    return RULES.get(rows[0].cells.get(FORM, "").lower(), STANDARD)


def games_in(rows: list[Row], form: Rules) -> tuple[list[Listed], list[str]]:
    """Each game once, and anyone who is listed with no game yet."""
    spellings, listed, waiting = Spellings(), [], []
    for row in rows:
        if any(row.cells[heading] for heading in (SCORE, OPPONENT, THEIR_SCORE)):
            listed.append(_game(row, spellings, form))
        elif row.cells[PLAYER] and row.cells.get(GAME_POINTS) == "0":
            waiting.append(spellings.player(row, PLAYER))
        elif row.cells[PLAYER] and not re.fullmatch(r"(?i)round \d+:?", row.cells[PLAYER]):
            raise row.refused(f"{OPPONENT} is empty")
    games = _each_once(listed)
    _make_sure_nobody_plays_twice(games)
    return games, waiting


def _game(row: Row, spellings: Spellings, form: Rules) -> Listed:
    sides = (PLAYER, OPPONENT)
    byes = [names.is_the_spare_chair(row.cells[side]) for side in sides]
    one, other = (
        None if bye or is_no_player(row.cells[side]) else spellings.player(row, side)
        for side, bye in zip(sides, byes, strict=True)
    )
    if one == other:
        raise row.refused(f"{one} plays against themself" if one else "the game has no player")
    if any(byes):
        return Listed(row, _round(row), Outcome(one or other, None, SPARE_CHAIR_SPREAD), bool(one))
    mine, theirs = _scores(row, form)
    low, won = min(mine, theirs), mine > theirs
    # A game that was given up is no skunk, however far behind the loser was.
    is_a_plain_win = won and number_in(row.cells.get(GAME_POINTS, "")) == WIN
    skunk = bool(form.skunks(low)) and not is_a_plain_win
    winner, loser = (one, other) if won else (other, one)
    return Listed(row, _round(row), Outcome(winner, loser, form.target - low, skunk), won)


def _scores(row: Row, form: Rules) -> tuple[int, int]:
    mine, theirs = (row.whole_number(heading) for heading in (SCORE, THEIR_SCORE))
    (low, high), target = sorted((mine, theirs)), form.target
    if high > target + _BEST_HAND:
        raise row.refused(f"{high} is no score in a game to {target}")
    if high < target:
        why = f"the game has no winner, as neither {mine} nor {theirs} is {target}"
        if low < SHORT.target <= high <= SHORT.target + _BEST_HAND:
            why += ". If the games were to 61, choose Game to 61 (--rules short)"
        raise row.refused(why)
    if low >= target:
        raise row.refused(f"the game has two winners, as both reached {target}")
    return mine, theirs


def _round(row: Row) -> int:
    if not (cell := row.cells.get(ROUND, "")[:40]):
        return NO_ROUND
    number = re.sub(r"(?i)^(round|rd|r|#)\.?\s*|(st|nd|rd|th|\.)$", "", cell) or cell
    return replace(row, cells={ROUND: number}).whole_number(ROUND)


def _each_once(listed: list[Listed]) -> list[Listed]:
    """A file typed from both players' cards has every game twice, once from each side."""
    alike: dict[object, tuple[list[Listed], list[Listed]]] = defaultdict(lambda: ([], []))
    for each in listed:
        alike[each.round, replace(each.outcome, skunk=False)][each.winner_first].append(each)
    # The spare chair and the computer keep no card, so their games settle nothing.
    of_two = [(lost, won) for lost, won in alike.values() if len((lost or won)[0].players) == 2]
    mirrored = next(((lost[0], won[0]) for lost, won in of_two if lost and won), None)
    if not mirrored:
        repeated = [lost or won for lost, won in of_two]
        if len(repeated) > 1 and all(len(each) == 2 and not each[0].round for each in repeated):
            one, other = repeated[0]
            raise _one_game_or_two(one, other, "Every game is listed twice in the same way")
        return listed
    for lost, won in of_two:
        if len(lost) != len(won):
            alone = max(lost, won, key=len)[-1].row.number
            why = f"They mirror each other, as if from both cards, but no row mirrors row {alone}"
            raise _one_game_or_two(*mirrored, why)
    again = {each.row.number for lost, won in alike.values() for each in lost[: len(won)]}
    return [each for each in listed if each.row.number not in again]


def _one_game_or_two(one: Listed, other: Listed, why: str) -> Unreadable:
    first, second = sorted((one.row.number, other.row.number))
    return Unreadable(
        f"Rows {first} and {second} may be one game or two. {why}. List every game once, or "
        "every game from both cards. If they are two games, give each its Round."
    )


def _make_sure_nobody_plays_twice(games: list[Listed]) -> None:
    sat: dict[tuple[int, str], int] = {}  # the row, by round and player
    for game in games:
        for player in game.players if game.round else ():
            if (first := sat.setdefault((game.round, player), game.row.number)) != game.row.number:
                raise game.row.refused(
                    f"{player} plays twice in round {game.round}, here and in row {first}"
                )
