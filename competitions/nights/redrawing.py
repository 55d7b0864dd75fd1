"""At real boards, the pairings follow whoever is there, and change as little as is fair.

A game with a result never changes, and nor does a round whose scorecards have been handed in. The
spare chair goes to one of those who have had it least, unless an opponent walks out of a round that
already has results. Each draw is remembered with the players that it was for, so that undoing an
arrival or a departure brings it back.
"""

from dataclasses import dataclass
from typing import Any

from competitions.models import Pairing
from competitions.nights import pairing
from competitions.nights.sheet import Board, Sheet, boards_for

DRAWS_REMEMBERED = 8


@dataclass(frozen=True, slots=True)
class _Mended:
    """A round's boards that have no result, with their empty chairs filled."""

    boards: list[Board]
    thrown_together: list[Board]  # of two who had each lost their opponent
    left_out: bool  # a newcomer, for whom there was nobody


def follow_the_field(sheet: Sheet) -> None:
    night, field = sheet.night, sorted(entrant.pk for entrant in sheet.present)
    if field == night.drawn_for:
        return
    before = _as_it_is(sheet)
    others = [draw for draw in night.earlier_draws if draw["field"] != field]
    same = [draw for draw in night.earlier_draws if draw["field"] == field]
    if same and _still_fits(sheet, same[0]):
        _restore(sheet, same[0])
    else:
        _take_back_wins_if_both_left(sheet)
        _take_back_wins_given_after_leaving(sheet)
        if len(field) > 1:
            _redraw(sheet, set(field))
    night.drawn_for, night.earlier_draws = field, [*others, before][-DRAWS_REMEMBERED:]


def round_in_hand(sheet: Sheet) -> int:
    """The latest that is being played, or else the next. Past the last, if they are all over."""
    rounds = range(1, sheet.night.rounds + 1)
    begun = _begun(sheet)
    unbegun = next((number for number in rounds if number not in begun), len(rounds) + 1)
    return unbegun - _is_open(sheet, unbegun - 1)


def latest_walkovers(sheet: Sheet) -> list[Pairing]:
    """The wins given for an opponent's leaving since anyone last entered a result."""
    results = sum(each.has_a_result for each in sheet.games)
    draws = [draw for draw in sheet.night.earlier_draws if draw["results"] == results]
    given = [{Board(*each) for each in draw["given"]} for draw in draws]
    return [e for e in _walkovers(sheet) if any(_board(e) not in boards for boards in given)]


def _walkovers(sheet: Sheet) -> list[Pairing]:
    return [each for each in sheet.games if each.is_a_gift and each.second]


def _take_back_wins_if_both_left(sheet: Sheet) -> None:
    """Two who go together are still marked one at a time."""
    latest = latest_walkovers(sheet)
    for each in _walkovers(sheet):
        if not each.players and (each in latest or _is_open(sheet, each.round)):
            each.unplay()


def _take_back_wins_given_after_leaving(sheet: Sheet) -> None:
    """Someone who is marked late had gone by the first game they missed after their last result."""
    for entrant in (each for each in sheet.entrants if not each.is_in):
        theirs = [each for each in sheet.games if entrant in each.sides]
        last = max((each.round for each in theirs if each.has_a_result), default=0)
        missed = [e.round for e in theirs if e.round > last and e.second and not e.has_begun]
        for each in theirs:
            if each.is_a_gift and missed and each.round > missed[0]:
                each.unplay()


def _rounds_handed_in(sheet: Sheet, field: set[int]) -> int:
    """How many are over, going by the scorecards. Those with only leavers' games left no card."""
    last = max((each.round for each in sheet.games if each.from_a_card), default=0)
    goes_on = any(each.round > last and len(each.players) == 2 for each in sheet.games)
    has_a_newcomer = not field.issubset(sheet.night.drawn_for)
    return last if not last or goes_on or has_a_newcomer else sheet.night.rounds


def _board(each: Pairing) -> Board:
    return Board(each.round, each.board, each.first_id, each.second_id)


def _begun(sheet: Sheet) -> set[int]:
    return {each.round for each in sheet.games if each.has_a_result}


def _is_open(sheet: Sheet, number: int) -> bool:
    return any(each.round == number and each.second and not each.has_begun for each in sheet.games)


def _as_it_is(sheet: Sheet) -> dict[str, Any]:
    return {
        "field": sheet.night.drawn_for,
        "changed_from": sheet.night.changed_from,
        "in_hand": round_in_hand(sheet),
        "results": sum(each.has_a_result for each in sheet.games),
        "boards": [_board(each) for each in sheet.games],
        "given": [_board(each) for each in sheet.games if each.is_a_gift],
    }


def _still_fits(sheet: Sheet, draw: dict[str, Any]) -> bool:
    boards = {Board(*each) for each in draw["boards"]}
    played = {_board(each) for each in sheet.games if each.has_a_result}
    known = {None, *(entrant.pk for entrant in sheet.entrants)}
    has_moved_on = len(played) != draw["results"] and round_in_hand(sheet) != draw["in_hand"]
    are_known = all({each.first, each.second} <= known for each in boards)
    return are_known and played <= boards and not has_moved_on


def _restore(sheet: Sheet, draw: dict[str, Any]) -> None:
    given = {Board(*each) for each in draw["given"]}
    for each in sheet.games:
        if each.is_a_gift and _board(each) not in given:
            each.unplay()
    boards = {Board(*each) for each in draw["boards"]}
    _lay_out(sheet, {each for each in boards if each.round <= sheet.night.rounds})
    sheet.night.changed_from = draw["changed_from"]


def _redraw(sheet: Sheet, field: set[int]) -> None:
    over, in_hand = _rounds_handed_in(sheet, field), round_in_hand(sheet)
    begun = _begun(sheet).union(range(1, over + 1))
    to_come = [number for number in range(1, sheet.night.rounds + 1) if number not in begun]
    being_played = [n for n in begun if n > over and n + 1 not in begun and _is_open(sheet, n)]
    plan: list[Board] = []
    earlier: list[pairing.Pair] = []
    for each in sheet.games:
        if each.round in begun and not (each.round in being_played and _may_move(each)):
            plan.append(_board(each))
            here = each.sides if each.has_begun else each.players
            earlier += _pair(*(side.pk for side in here if side))
    for number in being_played:
        plan += (boards := _mend(sheet, number, field).boards)
        earlier += _pairs(boards, field)
    if in_hand in to_come:  # They may have sat down to it, so games are broken up only if need be.
        mended = _mend(sheet, in_hand, field)
        if _is_fair(mended, field, earlier):
            plan += mended.boards
            earlier += _pairs(mended.boards, field)
            to_come.remove(in_hand)
    plan += _mended_throughout(sheet, to_come, field, earlier) or _afresh(to_come, field, earlier)

    for each in sheet.games:
        if each.round in being_played and each.is_a_gift and len(_in(_board(each), field)) == 2:
            each.unplay()  # Their opponent is back.
    if changed := _lay_out(sheet, set(plan)):
        sheet.night.changed_from = min(changed)


def _may_move(each: Pairing) -> bool:
    """Someone who had the spare chair, and has since gone, keeps their win."""
    winner = each.sides[each.winner or 0]
    return not each.has_begun or (each.is_a_gift and bool(winner and winner.is_in))


def _mend(sheet: Sheet, number: int, field: set[int]) -> _Mended:
    games = [each for each in sheet.games if each.round == number]
    free = [_board(each) for each in games if _may_move(each)]
    newcomers = sorted(field - {who for each in games for who in (each.first_id, each.second_id)})
    boards = [each for each in free if len(_in(each, field)) == 2]
    lone = [each for each in free if len(_in(each, field)) == 1]
    lone.sort(key=lambda each: each.second is None)
    # Once the spare chair's win is given, only someone who has lost their opponent takes it back.
    is_given = any(each.is_a_gift and not each.second for each in games)
    together = []
    while lone:
        board = lone.pop(0)
        if newcomers and (board.second or not is_given):
            board = _filled(board, newcomers.pop(0), field)
        elif lone:
            together.append(board := _filled(board, _in(lone.pop(0), field)[0], field))
        boards.append(board)
    while len(newcomers) > 1:
        taken = {each.number for each in boards} | {e.board for e in games if not _may_move(e)}
        unused = min(set(range(1, len(taken) + 2)) - taken)
        boards.append(Board(number, unused, newcomers.pop(0), newcomers.pop(0)))
    return _Mended(boards, together, left_out=bool(newcomers))


def _mended_throughout(
    sheet: Sheet, rounds: list[int], field: set[int], earlier: list[pairing.Pair]
) -> list[Board]:
    """Nothing, if any of the rounds would then be unfair."""
    plan, earlier = [], list(earlier)
    together: list[Board] = []
    for number in rounds:
        mended = _mend(sheet, number, field)
        if mended.left_out or not _is_fair(mended, field, earlier):
            return []
        # Two who were thrown together may have been drawn to meet in this round anyway.
        again = [b for b in mended.boards if any({*b[2:]} == {*each[2:]} for each in together)]
        if any(pairing.is_too_soon(each[2:], field, earlier) for each in again):
            return []
        together += mended.thrown_together
        earlier += _pairs(mended.boards, field)
        plan += [Board(*each[:2], *_pairs([each], field)[0]) for each in mended.boards]
    return plan


def _afresh(rounds: list[int], field: set[int], earlier: list[pairing.Pair]) -> list[Board]:
    return boards_for(rounds, pairing.replan(sorted(field), len(rounds), earlier))


def _is_fair(mended: _Mended, field: set[int], earlier: list[pairing.Pair]) -> bool:
    due = pairing.due_the_spare_chair(field, earlier)
    spare = {one for one, other in _pairs(mended.boards, field) if other is None}
    repeats = (pairing.is_too_soon(each[2:], field, earlier) for each in mended.thrown_together)
    return spare <= due and not any(repeats)


def _in(board: Board, field: set[int]) -> list[int]:
    return [who for who in (board.first, board.second) if who is not None and who in field]


def _filled(board: Board, who: int, field: set[int]) -> Board:
    return board._replace(second=who) if board.first in field else board._replace(first=who)


def _pair(one: int | None = None, other: int | None = None) -> list[pairing.Pair]:
    return [] if one is None else [(one, other)]


def _pairs(boards: list[Board], field: set[int]) -> list[pairing.Pair]:
    return [pair for each in boards for pair in _pair(*_in(each, field))]


def _lay_out(sheet: Sheet, boards: set[Board]) -> set[int]:
    """Make those the night's games. Returns the rounds that changed."""
    stored = {_board(each): each for each in sheet.games}
    by_id = {entrant.pk: entrant for entrant in sheet.entrants}
    changed = {each.round for each in boards ^ set(stored)}
    for each in boards - set(stored):
        spare = stored.get(each._replace(second=None))
        if spare and each.second and not spare.has_begun:
            spare.second = by_id[each.second]
            spare.save(update_fields=["second"])
    stored = {_board(each): each for each in sheet.games}
    sheet.drop([each for board, each in stored.items() if board not in boards])
    sheet.add(sorted(boards - set(stored), key=lambda each: each[:2]))
    return changed
