"""What one seat may know of a whole game: its view of each hand, and the seeds shown so far."""

from dataclasses import dataclass

from games.engine.deal import CUT_HAND, Cut, hand_seed
from games.engine.draws import sha256
from games.engine.events import Pegged, pegged_in
from games.engine.rules import Rules
from games.engine.state import Stage
from games.engine.view import SeatView, seat_view
from games.gamelog.assistance import last_choice
from games.gamelog.commitment import Commitment, Pledge
from games.gamelog.entries import Entry
from games.gamelog.state import Decision, GameState, Hand, Phase, Result

__all__ = ["TableView", "table_view"]

_UNSHOWN = (Stage.DISCARD, Stage.PLAY)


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
    scores_before: tuple[int, ...] = ()
    shows_board_position: bool = False
    pegged: tuple[Pegged, ...] = ()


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
    resigned: frozenset[int] = frozenset()

    @property
    def hand(self) -> HandView | None:
        return self.hands[-1] if self.hands else None


def table_view(game: GameState, seat: int | None, before: TableView | None = None) -> TableView:
    """The allow-list: a hand's seed once it is counted, and a master once it will deal no more.

    Past hands never change, so they are taken from an earlier view of this game, if there is one.
    """
    over = game.result is not None
    past = before.hands[:-1][: len(game.hands) - 1] if before and before.seat == seat else ()
    return TableView(
        rules=game.rules,
        seat=seat,
        solo=game.solo,
        version=game.version,
        phase=game.phase,
        decision=game.decision,
        scores=game.scores,
        to_move=game.to_move,
        commitments=tuple(
            _commitment_view(each, spent=over or each is not game.commitments[-1])
            for each in game.commitments
        ),
        proposed=_commitment_view(game.proposed, spent=False) if game.proposed else None,
        seed_round=game.seed_round,
        cut=game.cut,
        cut_seed=hand_seed(game.commitments[0].master, CUT_HAND) if game.hands else None,
        hands=(*past, *(_hand_view(hand, seat, over=over) for hand in game.hands[len(past) :])),
        paused=game.paused,
        result=game.result,
        want_rematch=game.want_rematch,
        called_off=game.called_off,
        resigned=game.resigned,
    )


def _hand_view(hand: Hand, seat: int | None, *, over: bool) -> HandView:
    return HandView(
        number=hand.number,
        seed=hand.seed if over or hand.is_counted else None,
        seen=seat_view(hand.state, seat),
        ready=hand.ready,
        by_bot=tuple([bool(move.by) for move in hand.moves]),
        assisted=hand.assisted,
        hinted=hand.is_hinted,
        can_undo=hand.state.stage in _UNSHOWN and last_choice(hand, seat) is not None,
        scores_before=hand.scores_before,
        shows_board_position=hand.shows_board_position,
        pegged=pegged_in(hand.state.events),
    )


def _commitment_view(commitment: Commitment, *, spent: bool) -> CommitmentView:
    master = commitment.master
    return CommitmentView(
        commitment.from_hand, sha256(master), master if spent else None, commitment.pledges
    )
