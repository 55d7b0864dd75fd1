"""A night's pairings: drawn as it starts, and mended for whoever comes late or leaves."""

from collections import Counter
from random import Random

from competitions import pairing
from competitions.models import Entrant, Pairing
from competitions.sheet import Sheet


def draw(sheet: Sheet) -> None:
    players = sorted(entrant.pk for entrant in sheet.present)
    Random(sheet.night.pk).shuffle(players)  # noqa: S311 - it need only differ from week to week
    _add_rounds(sheet, 1, pairing.round_robin(players, sheet.night.rounds))


def fit_in(sheet: Sheet, entrant: Entrant) -> None:
    """Someone who is late, or is back. No pairing changes once it has begun."""
    now = latest_begun(sheet)
    theirs = [each for each in sheet.games if entrant in (each.first, each.second)]
    for each in theirs if not sheet.night.is_here else ():
        if each.round >= now and entrant not in each.sides and each.entered_by_id is None:
            each.unplay()  # Their chair had been counted as a spare one.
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
        changed = min(spare, default=None)
    else:
        _replan(sheet, after=now)
        changed = min(later, default=None)
    if changed:
        sheet.night.changed_from = changed
    if now:
        _find_a_game_in(sheet, now, entrant)


def close_up(sheet: Sheet) -> None:
    """Someone has left real boards. If two would then sit out together, draw those rounds again."""
    now = latest_begun(sheet)
    lone = Counter(each.round for each in sheet.games if each.round > now and _is_lone(each))
    if len(sheet.present) > 1 and max(lone.values(), default=0) > 1:
        _replan(sheet, after=now)
        sheet.night.changed_from = now + 1


def _is_lone(each: Pairing) -> bool:
    return len(each.players) == 1 and not each.has_begun


def latest_begun(sheet: Sheet) -> int:
    """At real boards a round is being played before any of its results is in."""
    begun = [each.round for each in sheet.games if each.has_begun]
    return max([0 if sheet.night.is_here else sheet.current_round or 0, *begun])


def _replan(sheet: Sheet, after: int) -> None:
    sheet.drop([each for each in sheet.games if each.round > after])
    earlier = []
    for each in sheet.games:
        one, *other = (side.pk for side in each.sides if side)
        earlier.append((one, other[0] if other else None))
    players = sorted(entrant.pk for entrant in sheet.present)
    _add_rounds(sheet, after + 1, pairing.replan(players, sheet.night.rounds - after, earlier))


def _find_a_game_in(sheet: Sheet, number: int, entrant: Entrant) -> None:
    """Another latecomer, or the computer. Nobody is given a win at real boards for being late."""
    games = [each for each in sheet.games if each.round == number]
    paired = {side for each in games for side in (each.first, each.second)}
    other = next((each for each in sheet.present if each not in {*paired, entrant}), None)
    if entrant not in paired and (other or sheet.night.is_here):
        board = max((each.board for each in games), default=0) + 1
        sheet.add(
            [Pairing(night=sheet.night, round=number, board=board, first=entrant, second=other)]
        )


def _add_rounds(sheet: Sheet, first: int, rounds: list[pairing.Round]) -> None:
    by_id = {entrant.pk: entrant for entrant in sheet.entrants}
    sheet.add(
        Pairing(
            night=sheet.night,
            round=number,
            board=board,
            first=by_id[one],
            second=None if other is None else by_id[other],
        )
        for number, pairs in enumerate(rounds, start=first)
        for board, (one, other) in enumerate(pairs, start=1)
    )
