"""A game, as a line of its player's records."""

from dataclasses import dataclass

from games.gamelog.state import Reason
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
    outcome += _SKUNKS[game.skunks]
    if getattr(seat, "void", False):
        outcome = "Voided by the site’s operator"
    return PastGame(game, game.kind.title or str(other), outcome, rating)


def title_of(seat: Seat) -> str:
    """Whom the seat's game is against, or failing that what it is."""
    game = seat.game
    others = [each for each in game.seats.all() if each.index != seat.index]
    if game.kind.title:
        return game.kind.title
    if game.solo:
        return str(game.attempt)
    if others:
        return str(others[0])
    return f"Room {game.room.code}" if game.room else "Looking for an opponent"
