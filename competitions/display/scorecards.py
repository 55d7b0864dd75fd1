"""A card for each player to fill in at real boards."""

from dataclasses import dataclass

from competitions.display.rounds import opponent_of
from competitions.models import Entrant
from competitions.names import SPARE_CHAIR
from competitions.nights.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Scorecard:
    entrant: Entrant
    games: list[tuple[int, int | None, str]]  # the round, the board and the opponent


def scorecards(sheet: Sheet) -> list[Scorecard]:
    cards = {entrant: Scorecard(entrant, []) for entrant in sheet.present}
    for pairing in sheet.games:
        for entrant in pairing.players:
            opponent = opponent_of(entrant, pairing)
            board = None if opponent == SPARE_CHAIR else pairing.board
            cards[entrant].games.append((pairing.round, board, opponent))
    return list(cards.values())
