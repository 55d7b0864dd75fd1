"""What a browser may say on its socket. Nothing passes here but exactly these shapes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from games.controls import Control
from games.engine.deal import HASH, SEED
from games.engine.errors import Refusal
from games.engine.moves import Claim, Discard, Muggins, Play
from games.engine.muggins import BEST_HAND
from games.gamelog.entries import Act, Entry, Why, entry_for
from games.gamelog.state import Decision
from games.play.moves import OwnCount, Request
from games.shapes import CardCode, Shape, first_fault
from table import talk
from web.limits import LONGEST_MESSAGE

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


@dataclass(frozen=True, slots=True)
class OwnWords:
    words: str


@dataclass(frozen=True, slots=True)
class Sight:
    hidden: bool


Message = Request | OwnCount | Control | Phrase | OwnWords | Sight | Heartbeat


class _Commit(Shape):
    type: Literal["commit", "recommit"]
    hash: str = Field(pattern=f"^{HASH.pattern}$")
    round: int

    def from_seat(self, seat: int) -> Message:
        return Request(Entry(Act(self.type), seat, self.hash), seed_round=self.round)


class _Open(Shape):
    type: Literal["open"]
    seed: str = Field(pattern=f"^{SEED.pattern}$")
    round: int

    def from_seat(self, seat: int) -> Message:
        return Request(Entry(Act.OPEN, seat, self.seed), seed_round=self.round)


class _Abort(Shape):
    type: Literal["abort"]
    why: Why | None = None
    round: int | None = None

    def from_seat(self, seat: int) -> Message:
        if self.why and self.round is None:
            raise Malformed
        return Request(Entry(Act.ABORT, seat, self.why or ""), seed_round=self.round)


class _Answer(Shape):
    """It names the decision that it answers."""

    hand: int
    step: int

    def request(self, entry: Entry) -> Request:
        return Request(entry, Decision(self.hand, self.step))


class _Discard(_Answer):
    type: Literal["discard"]
    cards: tuple[CardCode, ...]

    def from_seat(self, seat: int) -> Message:
        return self.request(entry_for(Discard(seat, self.cards)))


class _Play(_Answer):
    type: Literal["play"]
    card: CardCode

    def from_seat(self, seat: int) -> Message:
        return self.request(entry_for(Play(seat, self.card)))


class _Total(_Answer):
    type: Literal["claim", "muggins"]
    total: int

    def from_seat(self, seat: int) -> Message:
        move = Claim if self.type == "claim" else Muggins
        return self.request(entry_for(move(seat, _possible(self.total))))


class _CardlessAnswer(_Answer):
    type: Literal["go", "accept", "ready", "hint", "undo"]

    def from_seat(self, seat: int) -> Message:
        return self.request(Entry(Act(self.type), seat))


class _Act(Shape):
    type: Literal["resign", "take", "pause", "resume", "rematch", "withdraw"]

    def from_seat(self, seat: int) -> Message:
        return Request(Entry(Act(self.type), seat))


class _Press(Shape):
    type: Literal[
        "here",
        "wait",
        "cover",
        "hurry",
        "stop_waiting",
        "take_over",
        "play_on",
        "slow",
        "bar_watchers",
        "let_watch",
        "decline",
        "ping",
    ]

    def from_seat(self, seat: int) -> Message:
        return Heartbeat() if self.type == "ping" else Control(self.type)


class _Sight(Shape):
    type: Literal["hidden", "shown"]

    def from_seat(self, seat: int) -> Message:
        return Sight(hidden=self.type == "hidden")


class _Count(Shape):
    type: Literal["count"]
    hand: int
    crib: bool
    total: int

    def from_seat(self, seat: int) -> Message:
        return OwnCount(self.hand, _possible(self.total), self.crib)


class _Say(Shape):
    type: Literal["say"]
    phrase: str

    def from_seat(self, seat: int) -> Message:
        if self.phrase not in PHRASES:
            raise Malformed
        return Phrase(PHRASES[self.phrase])


class _Talk(Shape):
    type: Literal["talk"]
    words: str

    def from_seat(self, seat: int) -> Message:
        return OwnWords(talk.tidied(self.words))


def _possible(total: int) -> int:
    if not 0 <= total <= BEST_HAND:
        raise Malformed(f"A hand scores from 0 to {BEST_HAND}.")
    return total


_Answers = _Discard | _Play | _Total | _CardlessAnswer
_Sent = _Commit | _Open | _Abort | _Answers | _Act | _Press | _Sight | _Count | _Say | _Talk
_SENT: TypeAdapter[_Sent] = TypeAdapter(Annotated[_Sent, Field(discriminator="type")])


def read_message(text: str | None, seat: int) -> Message:
    """Raises a `Refusal`. The seat is the socket's own: no message can name another."""
    if text is None:
        raise Malformed
    if len(text) > LONGEST_MESSAGE:
        raise TooLong
    try:
        return _SENT.validate_json(text).from_seat(seat)
    except ValidationError as invalid:
        _, not_a_card = first_fault(invalid)
        raise Malformed("That isn’t a card." if not_a_card else "") from None
