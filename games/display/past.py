"""A finished game, as a line of its player's records."""

from dataclasses import dataclass

from games.match.state import Reason
from games.models import Game, Seat

_HOW: dict[str, str] = {Reason.RESIGNED: " by resignation", Reason.TAKEN: " by absence"}
_UNBROKEN_DASH = "\N{WORD JOINER}–\N{WORD JOINER}"
_SKUNKS = ("", ", a skunk", ", a double skunk")


@dataclass(frozen=True, slots=True)
class PastGame:
    game: Game
    opponent: str
    outcome: str
    change: str


def past_game(seat: Seat) -> PastGame:
    game = seat.game
    [other] = [each for each in game.seats.all() if each.index != seat.index]
    verdict = "Expired" if game.winner is None else "Won" if game.winner == seat.index else "Lost"
    outcome = f"{verdict}{_HOW.get(game.reason, '')}, {seat.score}{_UNBROKEN_DASH}{other.score}"
    change = getattr(seat, "change", None)
    rating = "Unrated" if change is None else f"{change:+.1f}"
    return PastGame(game, str(other), outcome + _SKUNKS[game.skunks], rating)
