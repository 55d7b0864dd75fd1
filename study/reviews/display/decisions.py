"""Each judged decision, as its reader sees it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from games.calls.speech import listed
from games.engine.cards import Cards, total_value, without
from games.engine.rules import RULES
from games.engine.state import State
from games.engine.view import seat_view
from games.gamelog.entries import move_in
from games.gamelog.state import GameState, Hand
from games.positions.position import Position
from games.review.hands import HandReview, Judged, each_state
from games.review.verdicts import Verdict
from study.addresses import counter_address, position_address
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Reading:
    scene: Scene
    state: GameState
    hands: list[HandReview]

    def states(self, hand: Hand) -> list[State]:
        return each_state(hand.as_dealt, [move_in(move) for move in hand.moves])

    def address(self, hand: int, step: int) -> str:
        query = {"hand": hand, "step": step}
        return reverse("review", args=[self.scene.game_id], query=query, fragment="replay")


@dataclass(frozen=True, slots=True)
class Decision:
    hand: int
    step: int
    seat: int
    who: str
    is_discard: bool
    verdict: Verdict
    held: Cards
    sequence: Cards
    dealer: bool
    by_house_bot: bool
    in_replay: str
    as_a_position: str  # an address
    partner_deals: bool

    @property
    def mark(self) -> str:
        if self.verdict.agrees:
            return "Expert’s choice"
        if self.verdict.is_mistake:
            return "Mistake"
        if self.verdict.is_harmless:
            return "No harm done"
        return "Nearly as good"

    @property
    def role(self) -> str:
        if self.partner_deals:
            return "the dealer’s partner"
        return "dealer" if self.dealer else "non-dealer"

    @property
    def standing(self) -> str:
        """For whoever was choosing."""
        mine, theirs, *more = self.verdict.scores
        if more:
            return f"on {mine} to {listed([str(score) for score in (theirs, *more)])}"
        place = "level at" if mine == theirs else "ahead" if mine > theirs else "behind"
        return f"{place} {mine}–{theirs}"

    @property
    def best_kept(self) -> Cards:
        return tuple(sorted(without(self.held, self.verdict.best.cards)))

    @property
    def count(self) -> int:
        return total_value(self.sequence)

    @property
    def in_counter(self) -> str:
        thrown, rules = self.verdict.chosen.cards, RULES[self.verdict.form]
        ours = self.dealer or self.partner_deals
        if rules.seats > 2:
            return counter_address(self.held, thrown, dealer=ours, rules=rules)
        me, them = self.verdict.scores
        address = counter_address(self.held, thrown, dealer=ours, rules=rules, me=me, them=them)
        return f"{address}#expert"


def decisions(reading: Reading, hand: Hand) -> Iterator[Decision]:
    states = reading.states(hand)
    for judged in reading.hands[hand.number - 1].decisions:
        yield _decision(reading, hand, judged, before=states[judged.step - 1])


def _decision(reading: Reading, hand: Hand, judged: Judged, before: State) -> Decision:
    scene, seat, rules = reading.scene, judged.seat, before.rules
    chosen = judged.verdict.chosen.cards
    is_a_persons = seat in reading.state.people | reading.state.resigned
    return Decision(
        hand=hand.number,
        step=judged.step,
        seat=seat,
        who=scene.who(seat),
        is_discard=judged.is_discard,
        verdict=judged.verdict,
        held=before.held[seat],
        sequence=before.sequence,
        dealer=before.dealer == seat,
        by_house_bot=bool(hand.moves[judged.step - 1].by) and is_a_persons,
        in_replay=reading.address(hand.number, judged.step),
        partner_deals=seat != before.dealer
        and seat in rules.seats_of(rules.side_of(before.dealer)),
        as_a_position=position_address(Position.of(seat_view(before, seat)), chosen),
    )
