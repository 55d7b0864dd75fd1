"""What one seat may know of a whole game: its view of each hand, and the seeds shown so far."""

from dataclasses import dataclass

from games.engine.deal import CUT_HAND, Cut, hand_seed
from games.engine.draws import sha256
from games.engine.rules import Rules
from games.engine.view import SeatView, seat_view
from games.match.commitment import Pledge
from games.match.state import Decision, Match, Phase, Result


@dataclass(frozen=True, slots=True)
class CommitmentView:
    from_hand: int
    house_hash: str
    master: str | None
    pledges: tuple[Pledge, ...]


@dataclass(frozen=True, slots=True)
class HandView:
    number: int
    seed: str | None
    seen: SeatView
    ready: frozenset[int]


@dataclass(frozen=True, slots=True)
class TableView:
    rules: Rules
    seat: int | None
    version: int
    phase: Phase
    decision: Decision
    scores: tuple[int, ...]
    to_move: tuple[int, ...]
    commitments: tuple[CommitmentView, ...]
    seed_round: int
    cut: Cut | None
    cut_seed: str | None
    hands: tuple[HandView, ...]
    result: Result | None
    want_rematch: frozenset[int]

    @property
    def hand(self) -> HandView | None:
        return self.hands[-1] if self.hands else None


def table_view(match: Match, seat: int | None) -> TableView:
    """The allow-list: a hand's seed once it is counted, and the master once the game is over."""
    over = match.result is not None
    return TableView(
        rules=match.rules,
        seat=seat,
        version=match.version,
        phase=match.phase,
        decision=match.decision,
        scores=match.scores,
        to_move=match.to_move,
        commitments=tuple(
            CommitmentView(
                from_hand=each.from_hand,
                house_hash=sha256(each.master),
                master=each.master if over else None,
                pledges=each.pledges,
            )
            for each in match.commitments
        ),
        seed_round=match.seed_round,
        cut=match.cut,
        cut_seed=hand_seed(match.commitments[0].master, CUT_HAND) if match.cut else None,
        hands=tuple(
            HandView(
                number=hand.number,
                seed=hand.seed if over or hand.is_counted else None,
                seen=seat_view(hand.state, seat),
                ready=hand.ready,
            )
            for hand in match.hands
        ),
        result=match.result,
        want_rematch=match.want_rematch,
    )
