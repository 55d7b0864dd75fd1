"""A night's pairings as it starts, and a place for a latecomer to one played here."""

from random import Random

from competitions.models import Entrant, Pairing
from competitions.nights import pairing
from competitions.nights.sheet import Board, Sheet, boards_for


def draw(sheet: Sheet) -> None:
    players = sorted(entrant.pk for entrant in sheet.present)
    sheet.night.drawn_for = list(players)
    Random(sheet.night.pk).shuffle(players)  # noqa: S311 - it need only differ from week to week
    rounds = range(1, sheet.night.rounds + 1)
    sheet.add(boards_for(rounds, pairing.round_robin(players, len(rounds))))


def fit_in(sheet: Sheet, entrant: Entrant) -> None:
    """Someone who is late, or is back. No pairing changes once it has begun."""
    now = max((each.round for each in sheet.games if each.has_begun), default=0)
    theirs = [each for each in sheet.games if entrant in (each.first, each.second)]
    # What they would have played against an empty chair is past.
    sheet.drop([each for each in theirs if each.round < now and _is_lone(each)])
    if any(each.round > now for each in theirs):
        return
    spare = {each.round: each for each in sheet.games if not (each.second or each.has_begun)}
    later = range(now + 1, sheet.night.rounds + 1)
    if not theirs and all(number in spare for number in later):
        for each in spare.values():
            each.second = entrant
            each.save(update_fields=["second"])
    else:
        replan(sheet, after=now)
    if now:
        _find_a_game_in(sheet, now, entrant)


def _is_lone(each: Pairing) -> bool:
    return len(each.players) == 1 and not each.has_begun


def replan(sheet: Sheet, after: int) -> None:
    """Draw every round after that one, for whoever is there."""
    sheet.drop([each for each in sheet.games if each.round > after])
    earlier = []
    for each in sheet.games:
        one, *other = (side.pk for side in each.sides if side)
        earlier.append((one, other[0] if other else None))
    players = sorted(entrant.pk for entrant in sheet.present)
    rounds = range(after + 1, sheet.night.rounds + 1)
    sheet.add(boards_for(rounds, pairing.replan(players, len(rounds), earlier)))


def _find_a_game_in(sheet: Sheet, number: int, entrant: Entrant) -> None:
    """Another latecomer, or the computer."""
    games = [each for each in sheet.games if each.round == number]
    paired = {side for each in games for side in (each.first, each.second)}
    other = next((each.pk for each in sheet.present if each not in {*paired, entrant}), None)
    if entrant not in paired:
        board = max((each.board for each in games), default=0) + 1
        sheet.add([Board(number, board, entrant.pk, other)])
