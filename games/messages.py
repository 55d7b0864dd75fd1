"""What a browser may say on its socket. Nothing passes here but exactly these shapes."""

import json
from dataclasses import dataclass

from games.engine.cards import NotationError, parse_card
from games.engine.deal import HASH, SEED
from games.engine.errors import Refusal
from games.engine.moves import Discard, Play
from games.limits import LONGEST_MESSAGE
from games.match.entries import Act, Entry, Why, entry_for
from games.match.state import Decision
from games.services.moves import OwnCount, Request, Wish

BEST_HAND = 29
_ANSWERING_NOTHING = (
    Act.RESIGN, Act.ABORT, Act.TAKE, Act.PAUSE, Act.RESUME, Act.REMATCH, Act.WITHDRAW,
)  # fmt: skip
PHRASES = {
    "hello": "Hello",
    "luck": "Good luck",
    "hand": "Nice hand",
    "thanks": "Thank you",
    "minute": "Back in a minute",
    "game": "Good game",
}


class Malformed(Refusal):
    code = "malformed"
    reason = "The table didn’t understand that message. Reloading the page may help."


class TooLong(Refusal):
    code = "too_long"
    reason = "That message is too long to be a move."


class TooFast(Refusal):
    code = "too_fast"
    reason = "Too many messages at once. Wait a moment, then try again."


@dataclass(frozen=True, slots=True)
class Heartbeat:
    pass


@dataclass(frozen=True, slots=True)
class Phrase:
    words: str


Message = Request | OwnCount | Wish | Phrase | Heartbeat


def read_message(text: str | None, seat: int) -> Message:
    """Raises a `Refusal`. The seat is the socket's own: no message can name another."""
    if text is None:
        raise Malformed
    if len(text) > LONGEST_MESSAGE:
        raise TooLong
    try:
        return _read(json.loads(text), seat)
    except NotationError:
        raise Malformed("That isn’t a card.") from None
    except (ValueError, RecursionError):
        raise Malformed from None


def _read(message: object, seat: int) -> Message:
    match message:
        case {"type": "commit" | "recommit" as act, "hash": str(value)} if HASH.fullmatch(value):
            return Request(Entry(Act(act), seat, value), seed_round=_number(message, "round"))
        case {"type": "open", "seed": str(seed)} if SEED.fullmatch(seed):
            return Request(Entry(Act.OPEN, seat, seed), seed_round=_number(message, "round"))
        case {"type": "discard", "cards": list(cards)}:
            return _answer(message, entry_for(Discard(seat, tuple(map(parse_card, cards)))))
        case {"type": "play", "card": card}:
            return _answer(message, entry_for(Play(seat, parse_card(card))))
        case {"type": "go" | "ready" | "hint" | "undo" as act}:
            return _answer(message, Entry(Act(act), seat))
        case {"type": "abort", "why": str(why)}:
            entry = Entry(Act.ABORT, seat, Why(why))
            return Request(entry, seed_round=_number(message, "round"))
        case {"type": str(act)} if act in _ANSWERING_NOTHING:
            return Request(Entry(Act(act), seat))
    return _aside(message)


def _aside(message: object) -> Message:
    """Whatever is not an entry for the log."""
    match message:
        case {"type": "ping"}:
            return Heartbeat()
        case {"type": "count", "crib": bool(crib)}:
            if not 0 <= (total := _number(message, "total")) <= BEST_HAND:
                raise Malformed(f"A hand scores from 0 to {BEST_HAND}.")
            return OwnCount(_number(message, "hand"), total, crib)
        case {"type": "say", "phrase": str(key)} if key in PHRASES:
            return Phrase(PHRASES[key])
        case {"type": str(wish)}:
            return Wish(wish)
    raise Malformed


def _answer(message: object, entry: Entry) -> Request:
    return Request(entry, Decision(_number(message, "hand"), _number(message, "step")))


def _number(message: object, name: str) -> int:
    number = message.get(name) if isinstance(message, dict) else None
    if type(number) is not int:
        raise Malformed
    return number
