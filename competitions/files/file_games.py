"""A results file with a row for each game, from one player's card or from both."""

import re
from dataclasses import replace

from competitions import names
from competitions.files.both_cards import NO_ROUND, Listed, each_once
from competitions.files.file_names import Spellings, is_no_player
from competitions.files.headings import (
    GAME,
    GAME_POINTS,
    OPPONENT,
    PLAYER,
    ROUND,
    SCORE,
    THEIR_SCORE,
    is_a_download,
)
from competitions.files.spreadsheet import Row, number_in
from competitions.ranking import SPARE_CHAIR_SPREAD, WIN, Outcome
from games.engine.rules import SHORT, Rules

_BEST_HAND = 29  # so the furthest that a count can go past the game hole


def games_in(rows: list[Row], form: Rules, spellings: Spellings) -> tuple[list[Listed], list[str]]:
    """Each game once, and anyone who is listed with no game yet."""
    games, waiting = [], []
    is_ours, number = is_a_download(rows[0].cells), NO_ROUND
    for row in rows:
        if any(row.cells[heading] for heading in (SCORE, OPPONENT, THEIR_SCORE)):
            # People write a round's number once. In a download, a blank means that it has none.
            number = _round(row) or (NO_ROUND if is_ours else number)
            outcome, winner_first = _game(row, spellings, form, rows)
            game = number_in(row.cells.get(GAME, ""))
            games.append(Listed(row, number, game, outcome, winner_first))
        elif row.cells[PLAYER] and row.cells.get(GAME_POINTS) == "0":
            waiting.append(spellings.side(row, PLAYER))
        elif row.cells[PLAYER]:
            raise row.refused(f"{OPPONENT} is empty")
        elif row.cells.get(ROUND):  # a round's number, or a heading such as Playoffs
            number = number_in(row.cells[ROUND]) or NO_ROUND
    if not is_ours:
        games = each_once(games, form.target)
    _make_sure_nobody_plays_twice(games)
    return games, waiting


def _game(
    row: Row, spellings: Spellings, form: Rules, rows: list[Row]
) -> tuple[Outcome[str], bool]:
    """With whether the winner is named first."""
    sides = (PLAYER, OPPONENT)
    byes = [names.is_the_spare_chair(row.cells[side]) for side in sides]
    one, other = (
        None if bye or is_no_player(row.cells[side]) else spellings.side(row, side)
        for side, bye in zip(sides, byes, strict=True)
    )
    if one == other:
        raise row.refused(f"{one} plays against themself" if one else "the game has no player")
    if any(byes):
        return Outcome(one or other, None, SPARE_CHAIR_SPREAD), bool(one)
    mine, theirs = _scores(row, form, rows)
    low, won = min(mine, theirs), mine > theirs
    # A game that was given up is no skunk, however far behind the loser was.
    is_a_plain_win = is_a_download(row.cells) and won and number_in(row.cells[GAME_POINTS]) == WIN
    skunk = bool(form.skunks(low)) and not is_a_plain_win
    winner, loser = (one, other) if won else (other, one)
    return Outcome(winner, loser, form.target - low, skunk), won


def _scores(row: Row, form: Rules, rows: list[Row]) -> tuple[int, int]:
    mine, theirs = (row.whole_number(heading) for heading in (SCORE, THEIR_SCORE))
    (low, high), target = sorted((mine, theirs)), form.target
    if high > target + _BEST_HAND:
        raise row.refused(f"{high} is no score in a game to {target}")
    if high < target:
        why = f"the game has no winner, as neither {mine} nor {theirs} is {target}"
        if low < SHORT.target <= high and _highest(rows) <= SHORT.target + _BEST_HAND:
            why += ". If the games were to 61, choose Game to 61 (--rules short)"
        raise row.refused(why)
    if low >= target:
        raise row.refused(f"the game has two winners, as both reached {target}")
    return mine, theirs


def _highest(rows: list[Row]) -> int:
    return max(number_in(row.cells[each]) or 0 for row in rows for each in (SCORE, THEIR_SCORE))


def _round(row: Row) -> int:
    if not (cell := row.cells.get(ROUND, "")[:40]):
        return NO_ROUND
    number = re.sub(r"(?i)^(round|rd|r|#)\.?\s*|(st|nd|rd|th|\.)$", "", cell) or cell
    return replace(row, cells={ROUND: number}).whole_number(ROUND)


def _make_sure_nobody_plays_twice(games: list[Listed]) -> None:
    sat: dict[tuple[int, str], int] = {}  # the row, by round and player
    for game in games:
        for player in game.players if game.round else ():
            if (first := sat.setdefault((game.round, player), game.row.number)) != game.row.number:
                why = f"{player} plays twice in round {game.round}, here and in row {first}"
                if game.row.cells.get(ROUND) == "":
                    why += ". A blank Round is taken to be the one above it"
                raise game.row.refused(why)
