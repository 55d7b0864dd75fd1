"""A game, as a line of its player's records."""

from dataclasses import dataclass

from games.calls.forms import kind_of_game
from games.calls.speech import listed
from games.engine.rules import RULES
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
    form: str


def past_game(seat: Seat) -> PastGame:
    game, rules = seat.game, RULES[seat.game.rules]
    side = rules.side_of(seat.index)
    rivals = [each.score for each in game.seats.all()[: rules.sides] if each.index != side]
    scores = _UNBROKEN_DASH.join(map(str, [seat.score, *rivals]))
    verdict = "Expired" if game.winner is None else "Won" if game.winner == side else "Lost"
    skunks = game.skunks and (game.skunks if game.winner == side else rules.skunks(seat.score))
    outcome = f"{verdict}{_HOW.get(game.reason, '')}, {scores}{_SKUNKS[skunks]}"
    if seat.resigned:
        outcome = f"Lost{_HOW[Reason.RESIGNED]}"
    if getattr(seat, "void", False):
        outcome = "Voided by the site’s operator"
    change = getattr(seat, "change", None)
    rating = "" if change is None else f"{change:+.1f}"
    return PastGame(game, game.kind.record.title or _against(seat), outcome, rating, _form(game))


def title_of(seat: Seat) -> str:
    """Whom the seat's game is against, or failing that what it is."""
    game = seat.game
    if game.kind.record.title:
        return game.kind.record.title
    if game.solo:
        return str(game.attempt)
    if len(game.seats.all()) == RULES[game.rules].seats:
        title = _against(seat)
    else:
        title = f"Room {game.room.code}" if game.room else "Looking for an opponent"
    return " · ".join(filter(None, [title, _form(game), game.kind.timing.label]))


def _against(seat: Seat) -> str:
    rules = RULES[seat.game.rules]
    ours = rules.seats_of(rules.side_of(seat.index))
    others = [each for each in seat.game.seats.all() if each.index != seat.index]
    rivals = {each.player_id or each.level: str(each) for each in others if each.index not in ours}
    partners = [f", with {each}" for each in others if each.index in ours and each.player_id]
    return listed(list(rivals.values())) + "".join(partners)


def _form(game: Game) -> str:
    if game.kind.record.title:
        return ""
    form = kind_of_game(game.rules, muggins=game.muggins, best_of=game.best_of)
    how = ["Played offline" * game.kind.offline, "The same cards" * game.kind.repeated]
    return " · ".join(filter(None, [form, *how]))
