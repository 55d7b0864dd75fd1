"""One game on the device. What is stored is the truth, and this only keeps up with it."""

from dataclasses import dataclass, field
from typing import Any

from games.bots.seat import bot_move
from games.controls import Action
from games.engine.cards import PACK
from games.engine.errors import WrongPhase
from games.engine.events import Shown
from games.engine.muggins import BEST_HAND, as_meant
from games.engine.state import first_hand
from games.engine.view import seat_view
from games.gamelog import acts
from games.gamelog.entries import Act, Entry, stored_entry
from games.gamelog.errors import GameOver, NotAllowed, Stale
from games.gamelog.state import Decision, GameState
from offline.device.log import PLAYER, Beginning, Count, Row, computers_move, row_of
from table.scene import own_count

Message = dict[str, Any]  # as table/sockets/messages.py describes

_PRESSED = (Act.HINT, Act.UNDO, Act.RESIGN, Act.REMATCH)
_SEEDING = {"commit": "hash", "recommit": "hash", "open": "seed"}
_ANSWERS = (Act.DISCARD, Act.PLAY, Act.GO, Act.CLAIM, Act.ACCEPT, Act.MUGGINS, Act.READY)


@dataclass(slots=True)
class Stored:
    """The part of what static/js/offline/shelf.js keeps that a move can change."""

    log: list[Row] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    counting: int = 0  # the latest hand whose show they were to count for themselves


class Game:
    def __init__(self, beginning: Beginning) -> None:
        self.beginning, self.stored = beginning, Stored()
        self.state: GameState = beginning.state
        self.counts_for_themselves = self.wants_board_position = False

    def catch_up(self, stored: Stored) -> None:
        """With another tab's moves, or back to before one that couldn't be saved."""
        had = len(self.stored.log)
        if stored.log[:had] != self.stored.log:
            self.state, had = self.beginning.state, 0
        self.state = acts.rebuild(self.state, (stored_entry(*row) for row in stored.log[had:]))
        self.stored = stored

    @property
    def totals_said(self) -> dict[bool, int] | None:
        """By whether it was the crib. None unless they are counting the show on the table."""
        hands = self.state.hands
        if not (self.counts_for_themselves and hands and self.stored.counting == len(hands)):
            return None
        return {crib: total for hand, crib, total in self.stored.counts if hand == len(hands)}

    @property
    def as_seen(self) -> GameState:
        said = self.totals_said
        return self.state if said is None else own_count.held_back(self.state, PLAYER, said)

    @property
    def to_count(self) -> Shown | None:
        seen = self.as_seen
        return None if seen is self.state else seat_view(seen.hands[-1].state, PLAYER).to_count

    @property
    def allowed(self) -> frozenset[Action]:
        found = {act for act in _PRESSED if not acts.refusal(self.state, Entry(act, PLAYER))}
        return frozenset(found - own_count.WOULD_GIVE_AWAY_THE_END if self.to_count else found)

    @property
    def computer_to_move(self) -> int | None:
        return next((seat for seat in self.state.to_move if seat != PLAYER), None)

    def hear(self, message: Message) -> None:
        """Raises a `Refusal`, and leaves the game as it was."""
        kind, state = message["type"], self.state
        if kind == "count":
            self._count(message["hand"], message["total"], crib=message["crib"])
        elif kind in _SEEDING:
            if message["round"] != state.seed_round:
                raise Stale
            self._append(Entry(Act(kind), PLAYER, message[_SEEDING[kind]]))
        elif kind in (*_ANSWERS, Act.HINT, Act.UNDO):
            if Decision(message["hand"], message["step"]) != state.decision:
                raise GameOver if state.result else Stale
            self._append(Entry(Act(kind), PLAYER, _value_in(message)))
        elif kind == Act.RESIGN:
            self._append(Entry(Act.RESIGN, PLAYER))
        self._show_board_position()

    def rehearse(self) -> None:
        """A level's first throw builds its tables, and would hold up a tap for most of a second."""
        level, rules = self.beginning.computer, self.state.rules
        if level.slow_at:
            bot_move(level, seat_view(first_hand(rules, PACK, PLAYER), PLAYER), random="0")

    def let_the_computer_move(self) -> None:
        if (seat := self.computer_to_move) is not None:
            self._append(computers_move(self.beginning.computer, self.state, seat))

    def _append(self, entry: Entry) -> None:
        was_counted = bool(self.state.hands) and self.state.hands[-1].is_counted
        self.state = state = acts.extend(self.state, entry)
        self.stored.log.append(row_of(entry))
        is_just_counted = state.hands and state.hands[-1].is_counted and not was_counted
        if is_just_counted and self.counts_for_themselves and not state.rules.muggins:
            self.stored.counting = len(state.hands)

    def _count(self, hand: int, total: int, *, crib: bool) -> None:
        shown = self.to_count
        if not shown or (len(self.state.hands), shown.crib) != (hand, crib):
            raise WrongPhase("There is nothing for you to count just now.")
        self.stored.counts.append((hand, crib, as_meant(_possible(total))))

    def _show_board_position(self) -> None:
        entry, state = Entry(Act.BOARD_POSITION, PLAYER), self.state
        if (
            self.wants_board_position
            and not acts.refusal(state, entry)
            and not state.hands[-1].shows_board_position
        ):
            self._append(entry)


def _value_in(message: Message) -> str:
    match message["type"]:
        case Act.DISCARD:
            return " ".join(message["cards"])
        case Act.PLAY:
            return str(message["card"])
        case Act.CLAIM:
            return str(as_meant(_possible(message["total"])))
        case Act.MUGGINS:
            return str(_possible(message["total"]))
    return ""


def _possible(total: object) -> int:
    if not (isinstance(total, int) and 0 <= total <= BEST_HAND):
        raise NotAllowed(f"A hand scores from 0 to {BEST_HAND}.")
    return total
