"""A night's games, each as a line."""

from dataclasses import dataclass
from itertools import groupby

from competitions.models import Entrant, Member, Pairing
from competitions.names import COMPUTER, SPARE_CHAIR
from competitions.nights import knockout, playoffs, results
from competitions.nights.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Line:
    pairing: Pairing
    title: str  # of its round
    first: str
    second: str
    standing: str
    is_mine: bool
    action: str  # what the reader may do about its result
    can_be_watched: bool


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    lines: list[Line]


def rounds(sheet: Sheet, me: Member, pairings: list[Pairing]) -> list[Round]:
    lines = [line(sheet, me, each) for each in pairings if each.players or each.has_begun]
    return [Round(title, list(its)) for title, its in groupby(lines, lambda each: each.title)]


def line(sheet: Sheet, me: Member, pairing: Pairing) -> Line:
    first, second = (_chair(pairing, side) for side in (0, 1))
    return Line(
        pairing,
        title=title_of(sheet, pairing),
        first=first,
        second=second,
        standing=_standing(pairing),
        is_mine=any(side and me in side.members for side in pairing.sides),
        action=_action(me, pairing) if results.may_enter(me, pairing) else "",
        can_be_watched=bool(pairing.game_id) and not pairing.settled,
    )


def scorecards(sheet: Sheet) -> dict[Entrant, list[tuple[int, int | None, str]]]:
    """For each player to fill in at real boards: the round, the board and the opponent."""
    cards: dict[Entrant, list[tuple[int, int | None, str]]] = {each: [] for each in sheet.present}
    for pairing in sheet.games:
        for entrant in pairing.players:
            opponent = opponent_of(entrant, pairing)
            board = None if opponent == SPARE_CHAIR else pairing.board
            cards[entrant].append((pairing.round, board, opponent))
    return cards


def title_of(sheet: Sheet, pairing: Pairing) -> str:
    if pairing.is_playoff:
        name = knockout.round_name(pairing.round, len(playoffs.draw_of(sheet, pairing).line))
        return f"Consolation {name.lower()}" if pairing.is_consolation else name
    return f"Round {pairing.round}" if pairing.round else "Games"


def opponent_of(entrant: Entrant, pairing: Pairing) -> str:
    return _chair(pairing, int(pairing.first == entrant))


def _chair(pairing: Pairing, side: int) -> str:
    entrant = pairing.sides[side]
    if pairing.is_playoff:
        return str((pairing.first, pairing.second)[side])
    if entrant and (entrant.is_in or pairing.has_begun):
        return str(entrant)
    return COMPUTER if pairing.night.is_here else SPARE_CHAIR


def _standing(pairing: Pairing) -> str:
    wins = pairing.match.wins if pairing.played else None
    if pairing.winner is None:
        if pairing.settled:
            return "No result"
        playing = "Playing" if pairing.game_id else ""
        return f"{playing or 'Stands'} at {wins[0]}–{wins[1]}" if wins else playing
    won = f"{_chair(pairing, pairing.winner)} won"
    if not pairing.is_playoff:
        won += f" by {pairing.spread}{', a skunk' * pairing.skunk}"
    elif pairing.absent is not None:
        won += " by a walkover"
    elif wins and pairing.match.winner == pairing.winner:
        won += f" {max(wins)}–{min(wins)}"
    return won if pairing.settled else f"{won}, to be confirmed"


def _action(me: Member, pairing: Pairing) -> str:
    if pairing.settled:
        return "Edit"
    if pairing.winner is None:
        return "Enter"
    return "Change" if results.is_their_own(pairing, me) and not me.is_organiser else "Confirm"
