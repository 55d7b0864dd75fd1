"""Where a whole game stands, secrets and all. Pages get a `TableView` instead."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from games.engine.cards import Cards
from games.engine.deal import Cut, shuffle
from games.engine.rules import Rules
from games.engine.state import Stage, State, start_hand
from games.gamelog.commitment import Commitment
from games.gamelog.entries import Entry, left_out_by

__all__ = ["GameState", "Phase", "Reason", "Result"]


class Phase(StrEnum):
    WAITING = "waiting"
    COMMITTING = "committing"
    DISCARD = "discard"
    PLAY = "play"
    SHOW = "show"
    OVER = "over"


DEALT = (Phase.DISCARD, Phase.PLAY, Phase.SHOW)


class Reason(StrEnum):
    PEGGED_OUT = "121"
    PEGGED_OUT_AT_61 = "61"
    HAND_PLAYED = "hand"
    RESIGNED = "resigned"
    TAKEN = "taken"
    ABORTED = "aborted"
    EXPIRED = "expired"

    @classmethod
    def for_reaching(cls, target: int) -> "Reason":
        return cls.PEGGED_OUT_AT_61 if target == 61 else cls.PEGGED_OUT


class DealtBy(StrEnum):
    """Where the seeds came from, if not afresh from the site and its players."""

    DEVICE = "device"  # the player's own, offline
    ARENA = "arena"
    REPEAT = "repeat"  # another game


@dataclass(frozen=True, slots=True)
class Result:
    reason: Reason
    winner: int | None = None  # a side
    skunks: int = 0  # of the side that came last


@dataclass(frozen=True, slots=True)
class Decision:
    """Names what a move answers. No name comes twice, and all discards of a hand share one."""

    hand: int
    step: int


@dataclass(frozen=True, slots=True)
class Hand:
    number: int
    seed: str = field(repr=False)
    mix: str
    state: State = field(repr=False)
    scores_before: tuple[int, ...]
    moves: tuple[Entry, ...] = field(default=(), repr=False)
    step: int = 0
    assisted: bool = False
    hinted_step: int | None = None
    ready: frozenset[int] = frozenset()
    reseeded_by: frozenset[frozenset[int]] = frozenset()  # each set of seats asked since its count
    shows_board_position: bool = False

    @property
    def deck(self) -> Cards:
        return shuffle(self.seed, self.mix, self.number)

    @property
    def as_dealt(self) -> State:
        return start_hand(self.state.rules, self.deck, self.state.dealer, self.scores_before)

    @property
    def is_counted(self) -> bool:
        return self.state.stage is Stage.COUNTED

    @property
    def is_hinted(self) -> bool:
        """Whether a hint has been asked for the present decision."""
        return self.hinted_step == self.step


_PHASES = {
    Stage.DISCARD: Phase.DISCARD,
    Stage.PLAY: Phase.PLAY,
    Stage.SHOW: Phase.SHOW,
    Stage.COUNTED: Phase.SHOW,
}


@dataclass(frozen=True, slots=True)
class GameState:
    rules: Rules
    version: int = 0  # how many entries made it
    solo: bool = False
    people: frozenset[int] = frozenset()
    bots: frozenset[int] = frozenset()
    commitments: tuple[Commitment, ...] = ()  # the last one deals
    proposed: Commitment | None = None  # to follow them, if its seeds are opened
    seed_round: int = 0  # rises when a commitment is replaced, so that answers to the old are stale
    cut: Cut | None = None
    hands: tuple[Hand, ...] = ()
    paused: bool = False
    result: Result | None = None
    want_rematch: frozenset[int] = frozenset()
    called_off: Entry | None = None  # the entry that did so
    closed: bool = False  # by an operator, so there is no rematch
    first_dealer: int | None = None  # if it was settled without a cut
    resigned: frozenset[int] = frozenset()  # seats of a game that went on; they are among `bots`
    dealt_by: DealtBy | None = None

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        if self.hands:
            return _PHASES[self.hands[-1].state.stage]
        return Phase.COMMITTING if self.is_full else Phase.WAITING

    @property
    def is_full(self) -> bool:
        return len(self.people | self.bots) == self.rules.seats

    @property
    def left_out(self) -> frozenset[int]:
        """Of the game that took this one's place."""
        return left_out_by(self.called_off) if self.called_off else frozenset()

    @property
    def is_between_hands(self) -> bool:
        """In the show, with every count settled."""
        return self.phase is Phase.SHOW and self.hands[-1].is_counted

    @property
    def assisted(self) -> bool:
        return any(hand.assisted for hand in self.hands)

    @property
    def decision(self) -> Decision:
        return Decision(len(self.hands), self.hands[-1].step if self.hands else 0)

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        return self.hands[-1].state.scores if self.hands else (0,) * self.rules.sides

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.hands[-1].state.to_move if self.hands and not self.result else ()

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that owe a move, or a press of Next hand."""
        if self.is_between_hands:
            return tuple(sorted(self.people - self.hands[-1].ready))
        return self.to_move

    @property
    def unopened(self) -> Commitment | None:
        """The commitment whose seeds are being waited for."""
        return self.commitments[-1] if self.phase is Phase.COMMITTING else self.proposed

    def with_hand(self, hand: Hand) -> Self:
        return replace(self, hands=(*self.hands[:-1], hand))
