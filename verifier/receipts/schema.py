"""The shape of a receipt. Fields that it doesn't know are ignored."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    model_validator,
)

from games.engine.cards import Card, parse_card
from games.engine.moves import Discard, Go, Move, Play
from games.engine.rules import STANDARD
from verifier.receipts.report import printable

Hash = Annotated[str, StringConstraints(pattern="^[0-9a-fA-F]{64}$"), AfterValidator(str.lower)]
Seed = Annotated[str, StringConstraints(pattern="^[0-9a-zA-Z-]{1,100}$"), AfterValidator(str.lower)]
SeatIndex = Annotated[int, Field(ge=0, lt=STANDARD.seats)]
CardCode = Annotated[Card, PlainValidator(parse_card)]
Dealt = Annotated[list[CardCode], Field(min_length=STANDARD.dealt, max_length=52)]

# Some player pegs in every hand, so no game has more hands than the board has holes.
MOST_HANDS = STANDARD.seats * STANDARD.target


class Part(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class House(Part):
    hash: Hash
    seed: Hash | None


class SeatSeed(Part):
    seat: SeatIndex
    hash: Hash
    seed: Seed | None


class Commitment(Part):
    from_hand: int
    house: House
    seats: list[SeatSeed] = Field(max_length=STANDARD.seats)


class StatedMove(Part):
    seat: SeatIndex
    discard: list[CardCode] | None = Field(None, min_length=2, max_length=STANDARD.dealt)
    play: CardCode | None = None
    go: bool | None = None
    by: str | None = None

    @model_validator(mode="after")
    def is_one_move(self) -> Self:
        if sum(map(bool, (self.discard, self.play, self.go))) != 1:
            raise ValueError("a move is one of discard, play and go")
        return self

    @property
    def move(self) -> Move:
        if self.discard:
            return Discard(self.seat, tuple(self.discard))
        return Play(self.seat, self.play) if self.play else Go(self.seat)


class Hand(Part):
    n: int
    dealer: SeatIndex
    hand_seed: Hash
    deck: list[CardCode] = Field(min_length=52, max_length=52)
    dealt: list[Dealt] = Field(min_length=STANDARD.seats, max_length=STANDARD.seats)
    starter: CardCode
    moves: list[StatedMove] = Field(max_length=50)
    scores: list[int] = Field(min_length=STANDARD.seats, max_length=STANDARD.seats)


class Result(Part):
    winner: SeatIndex | None
    reason: Literal["121", "resigned", "taken", "aborted", "expired"]


class Receipt(Part):
    format: Literal["fifteen-two-receipt/1"]
    rules: Literal["standard"]
    game: Any = None
    players: Any = None
    assisted: Any = None
    derivation: Any = None
    solo: bool = False
    commitments: list[Commitment] = Field(min_length=1, max_length=3 * MOST_HANDS)
    cut_seed: Hash | None
    hands: list[Hand] = Field(max_length=MOST_HANDS)
    result: Result | None

    @property
    def is_finished(self) -> bool:
        return bool(self.result or (self.solo and self.commitments[0].house.seed))

    @property
    def computers(self) -> set[int]:
        """The seats that gave no seed for the first deal, as every person must."""
        people = {each.seat for each in self.commitments[0].seats}
        return set(range(STANDARD.seats)) - people if self.hands else set()

    def name(self, seat: int) -> str:
        named = isinstance(self.players, list) and seat < len(self.players)
        name = self.players[seat] if named and isinstance(self.players[seat], str) else ""
        return printable(name, 40) or f"seat {seat}"

    def commitment_for(self, number: int) -> Commitment:
        dealing = [each for each in self.commitments if each.from_hand <= number]
        return dealing[-1] if dealing else self.commitments[0]
