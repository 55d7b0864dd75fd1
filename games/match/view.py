"""What one seat may know of a whole game: its view of each hand, and the seeds shown so far."""

from dataclasses import dataclass

from games.engine.deal import CUT_HAND, Cut, hand_seed
from games.engine.draws import sha256
from games.engine.rules import Rules
from games.engine.view import SeatView, seat_view
from games.match.assistance import last_choice
from games.match.commitment import Commitment, Pledge
from games.match.entries import Entry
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
    by_bot: tuple[bool, ...]  # for each move, in order
    assisted: bool
    hinted: bool  # for the present decision
    can_undo: bool


@dataclass(frozen=True, slots=True)
class TableView:
    rules: Rules
    seat: int | None
    solo: bool
    version: int
    phase: Phase
    decision: Decision
    scores: tuple[int, ...]
    to_move: tuple[int, ...]
    commitments: tuple[CommitmentView, ...]
    proposed: CommitmentView | None
    seed_round: int
    cut: Cut | None
    cut_seed: str | None
    hands: tuple[HandView, ...]
    paused: bool
    result: Result | None
    want_rematch: frozenset[int]
    called_off: Entry | None = None

    @property
    def hand(self) -> HandView | None:
        return self.hands[-1] if self.hands else None


def table_view(match: Match, seat: int | None) -> TableView:
    """The allow-list: a hand's seed once it is counted, and a master once it will deal no more."""
    over = match.result is not None
    return TableView(
        rules=match.rules,
        seat=seat,
        solo=match.solo,
        version=match.version,
        phase=match.phase,
        decision=match.decision,
        scores=match.scores,
        to_move=match.to_move,
        commitments=tuple(
            _commitment_view(each, spent=over or each is not match.commitments[-1])
            for each in match.commitments
        ),
        proposed=_commitment_view(match.proposed, spent=False) if match.proposed else None,
        seed_round=match.seed_round,
        cut=match.cut,
        cut_seed=hand_seed(match.commitments[0].master, CUT_HAND) if match.cut else None,
        hands=tuple(
            HandView(
                number=hand.number,
                seed=hand.seed if over or hand.is_counted else None,
                seen=seat_view(hand.state, seat),
                ready=hand.ready,
                by_bot=tuple(bool(move.by) for move in hand.moves),
                assisted=hand.assisted,
                hinted=hand.is_hinted,
                can_undo=not hand.is_counted and last_choice(hand, seat) is not None,
            )
            for hand in match.hands
        ),
        paused=match.paused,
        result=match.result,
        want_rematch=match.want_rematch,
        called_off=match.called_off,
    )


def _commitment_view(commitment: Commitment, *, spent: bool) -> CommitmentView:
    master = commitment.master
    return CommitmentView(
        commitment.from_hand, sha256(master), master if spent else None, commitment.pledges
    )
