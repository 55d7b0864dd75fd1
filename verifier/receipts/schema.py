"""The shape of a receipt. Fields that it doesn't know are ignored."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, model_validator
from pydantic_core import PydanticCustomError

from games.engine.moves import Accept, Claim, Discard, Go, Move, Muggins, Play
from games.engine.rules import RULES, STANDARD, Rules
from games.gamelog.state import DealtBy
from games.shapes import CardCode, Shape
from verifier.receipts.report import printable


def _form_of(info: ValidationInfo) -> Rules:
    """What `verify` has found the receipt to name."""
    return info.context if isinstance(info.context, Rules) else STANDARD


def _is_a_form(name: str) -> str:
    if name not in RULES:
        raise ValueError(f"{printable(name, 30)!r} is none of {', '.join(RULES)}")
    return name


def _is_at_the_table(seat: int, info: ValidationInfo) -> int:
    if seat >= _form_of(info).seats:
        raise PydanticCustomError("less_than", "this form has no such seat")
    return seat


def _is_a_side(side: int, info: ValidationInfo) -> int:
    if side >= _form_of(info).sides:
        raise PydanticCustomError("less_than", "this form has no such side")
    return side


def _allows_muggins(muggins: bool, info: ValidationInfo) -> bool:
    form = _form_of(info)
    if muggins and form.seats > 2:
        raise ValueError(f"it is for two players, so {form.name} has no such option")
    return muggins


def _allows_a_match(seat: int, info: ValidationInfo) -> int:
    form = _form_of(info)
    is_the_arenas = info.data.get("dealt_by") == DealtBy.ARENA and seat == 0  # which never cuts
    if form.sides > 2 and not is_the_arenas:
        raise ValueError(f"it is for a match of two sides, so {form.name} has no such option")
    return seat


def _as_many_as(number: str, *, or_more: bool = False) -> AfterValidator:
    """`number` is a field of the rules."""

    def check(items: list[Any], info: ValidationInfo) -> list[Any]:
        needed = getattr(_form_of(info), number)
        if len(items) < needed:
            raise PydanticCustomError("too_short", "part of it is missing")
        if len(items) > needed and not or_more:
            raise PydanticCustomError("too_long", f"it should have {needed}, not {len(items)}")
        return items

    return AfterValidator(check)


Hash = Annotated[str, StringConstraints(pattern="^[0-9a-fA-F]{64}$"), AfterValidator(str.lower)]
Seed = Annotated[str, StringConstraints(pattern="^[0-9a-zA-Z-]{1,100}$"), AfterValidator(str.lower)]
_MOST_SEATS = max(rules.seats for rules in RULES.values())
SeatIndex = Annotated[int, Field(ge=0), AfterValidator(_is_at_the_table)]
SideIndex = Annotated[int, Field(ge=0), AfterValidator(_is_a_side)]
Dealt = Annotated[list[CardCode], Field(max_length=52), _as_many_as("dealt", or_more=True)]
Thrown = Annotated[list[CardCode], Field(max_length=6), _as_many_as("discards", or_more=True)]

# Some player pegs in every hand, so no game has more hands than the board has holes.
MOST_HANDS = max(rules.sides * rules.target for rules in RULES.values())


class House(Shape):
    hash: Hash
    seed: Hash | None


class SeatSeed(Shape):
    seat: SeatIndex
    hash: Hash
    seed: Seed | None


class Commitment(Shape):
    from_hand: int
    house: House
    seats: list[SeatSeed] = Field(max_length=_MOST_SEATS)


class StatedMove(Shape):
    seat: SeatIndex
    discard: Thrown | None = None
    play: CardCode | None = None
    go: bool | None = None
    claim: int | None = None
    accept: bool | None = None
    muggins: int | None = None
    by: str | None = None

    @model_validator(mode="after")
    def is_one_move(self) -> Self:
        totals = (total is not None for total in (self.claim, self.muggins))
        if sum(map(bool, (self.discard, self.play, self.go, self.accept, *totals))) != 1:
            raise ValueError("a move is one of discard, play, go, claim, accept and muggins")
        return self

    @property
    def move(self) -> Move:
        if self.discard:
            return Discard(self.seat, tuple(self.discard))
        if self.play:
            return Play(self.seat, self.play)
        if self.claim is not None:
            return Claim(self.seat, self.claim)
        if self.muggins is not None:
            return Muggins(self.seat, self.muggins)
        return Accept(self.seat) if self.accept else Go(self.seat)


class Hand(Shape):
    n: int
    dealer: SeatIndex
    hand_seed: Hash
    deck: list[CardCode] = Field(min_length=52, max_length=52)
    dealt: Annotated[list[Dealt], _as_many_as("seats")]
    starter: CardCode
    moves: list[StatedMove] = Field(max_length=50)
    scores: Annotated[list[int], _as_many_as("sides")]


class Result(Shape):
    winner: SideIndex | None
    reason: Literal["61", "121", "resigned", "taken", "aborted", "expired"]


class Receipt(Shape):
    format: Literal["fifteen-two-receipt/1"]
    rules: Annotated[str, AfterValidator(_is_a_form)]
    muggins: Annotated[bool, AfterValidator(_allows_muggins)] = False
    dealt_by: Any = None  # before first_dealer, whose check reads it
    first_dealer: Annotated[SeatIndex, AfterValidator(_allows_a_match)] | None = None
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
    def form(self) -> Rules:
        return replace(RULES[self.rules], muggins=True) if self.muggins else RULES[self.rules]

    @property
    def is_finished(self) -> bool:
        return bool(self.result or (self.solo and self.commitments[0].house.seed))

    @property
    def people(self) -> set[int]:
        """The seats that gave a seed for the first deal, as every person must."""
        return {each.seat for each in self.commitments[0].seats}

    @property
    def computers(self) -> set[int]:
        return set(range(self.form.seats)) - self.people if self.hands else set()

    def name(self, seat: int) -> str:
        named = isinstance(self.players, list) and seat < len(self.players)
        name = self.players[seat] if named and isinstance(self.players[seat], str) else ""
        return printable(name, 40) or f"seat {seat}"

    def side_name(self, side: int) -> str:
        return " and ".join(map(self.name, self.form.seats_of(side)))

    def commitment_for(self, number: int) -> Commitment:
        dealing = [each for each in self.commitments if each.from_hand <= number]
        return dealing[-1] if dealing else self.commitments[0]
