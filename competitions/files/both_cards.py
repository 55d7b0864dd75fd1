"""Telling a game that is listed twice, once from each player's card, from two games."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from competitions.files.spreadsheet import Row, Unreadable
from competitions.ranking import Outcome

NO_ROUND = 0


@dataclass(frozen=True, slots=True)
class Listed:
    row: Row
    round: int
    number: int | None  # under Game, which may count rounds, games or merely rows
    outcome: Outcome[str]
    winner_first: bool

    @property
    def players(self) -> list[str]:
        return [each for each in (self.outcome.winner, self.outcome.loser) if each]

    @property
    def first(self) -> str | None:
        return self.outcome.winner if self.winner_first else self.outcome.loser


Twins = tuple[Listed, Listed]


def each_once(listed: list[Listed], target: int) -> list[Listed]:
    """Raises `Unreadable` where two rows may as well be one game as two."""
    turns: dict[object, list[Listed]] = defaultdict(list)
    for each in listed:
        if turn := each.round or each.number:
            turns[turn, frozenset(each.players)].append(each)
    twins = []
    for meeting in turns.values():
        _make_sure_they_agree(meeting, target)
        twins += _mirrored(meeting)
    listed = _without(listed, twins)
    return _without(listed, _twins_with_no_round([each for each in listed if not each.round]))


def _without(listed: list[Listed], twins: list[Twins]) -> list[Listed]:
    again = {lost.row.number for lost, _ in twins}
    return [each for each in listed if each.row.number not in again]


def _alike(listed: list[Listed]) -> list[list[Listed]]:
    by_outcome = defaultdict(list)
    for each in listed:
        by_outcome[each.outcome].append(each)
    return list(by_outcome.values())


def _mirrored(listed: list[Listed]) -> list[Twins]:
    """Each is the loser's row, and then the winner's."""
    twins: list[Twins] = []
    for rows in _alike(listed):
        lost, won = ([each for each in rows if each.winner_first == way] for way in (False, True))
        twins += zip(lost, won, strict=False)
    return twins


def _make_sure_they_agree(meeting: list[Listed], target: int) -> None:
    if len(meeting) != 2 or len(meeting[0].players) != 2:
        return
    one, other = meeting
    if one.first == other.first or one.outcome == other.outcome:
        return
    rows = f"Rows {one.row.number} and {other.row.number} disagree"
    if one.outcome.winner != other.outcome.winner:
        raise Unreadable(f"{rows} about who won, {one.outcome.winner} or {other.outcome.winner}.")
    mine, theirs = (target - each.outcome.spread for each in meeting)
    raise Unreadable(f"{rows} about {one.outcome.loser}’s score, {mine} against {theirs}.")


def _twins_with_no_round(listed: list[Listed]) -> list[Twins]:
    # The spare chair and the computer keep no card, so their games settle nothing.
    games = [each for each in listed if len(each.players) == 2]
    twins = _mirrored(games)
    is_numbered = any(each.number for each in games)
    if twins and 2 * len(twins) == len(games) and not is_numbered:
        return _mirrored(listed)
    if len(twins) > is_numbered and _are_too_many_for_chance(twins, games):
        paired = {each.row.number for pair in twins for each in pair}
        alone = next((each.row.number for each in games if each.row.number not in paired), None)
        but = f"no row mirrors row {alone}" if alone else "their Game numbers differ"
        raise _one_game_or_two(
            twins[0], f"They mirror each other, as if from both cards, but {but}"
        )
    alike = _alike(games)
    repeated = [rows for rows in alike if len(rows) > 1]
    if len(alike) > 1 and len(repeated) > is_numbered and 2 * sum(map(len, repeated)) > len(games):
        raise _one_game_or_two((repeated[0][0], repeated[0][1]), "Most games are listed twice")
    # Nobody has the spare chair twice running.
    byes = _mirrored([each for each in listed if len(each.players) == 1])
    return [(lost, won) for lost, won in byes if abs(lost.row.number - won.row.number) == 1]


def _are_too_many_for_chance(twins: list[Twins], games: list[Listed]) -> bool:
    """About one rematch in a hundred mirrors the first game, and a club has none twice running."""
    meetings = Counter(frozenset(each.players) for each in games)
    in_rematches = sum(times for times in meetings.values() if times > 1)
    is_running = any(abs(lost.row.number - won.row.number) == 1 for lost, won in twins)
    return 2 * len(twins) > in_rematches / 3 or (is_running and len(meetings) > 1)


def _one_game_or_two(twins: Twins, why: str) -> Unreadable:
    first, second = sorted(each.row.number for each in twins)
    return Unreadable(
        f"Rows {first} and {second} may be one game or two. {why}. List every game once, or "
        "every game from both cards. If they are two games, give each its Round."
    )
