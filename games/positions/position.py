"""What one player knows at a decision, and the hands that it could be a moment of."""

from dataclasses import dataclass, replace
from typing import Self

from games.bots.observation import Observation, observe
from games.engine.cards import PACK, Card, Cards, codes, total_value, without
from games.engine.deal import Deal
from games.engine.events import Laid
from games.engine.moves import Discard, Go, Play
from games.engine.pegging import COUNT_LIMIT, fitting
from games.engine.rules import RULES, STANDARD, Rules
from games.engine.state import Stage, State
from games.engine.turns import step
from games.engine.view import SeatView, seat_view

ME, THEM = 0, 1


class Impossible(ValueError):
    """No game could come to this. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Position:
    """With nothing thrown, the decision is the discard. Goes follow from the cards laid."""

    dealt: Cards
    dealer: bool
    scores: tuple[int, ...] = (0, 0)  # as they stand now, own first
    rules: Rules = STANDARD
    thrown: Cards = ()
    starter: Card | None = None
    laid: Cards = ()  # by both players, in order

    @classmethod
    def of(cls, view: SeatView) -> Self:
        assert view.seat is not None
        return cls(
            dealt=tuple(sorted(view.dealt)),
            dealer=view.dealer == view.seat,
            scores=view.scores[view.seat :] + view.scores[: view.seat],
            rules=RULES[view.rules.name],
            thrown=tuple(sorted(view.discarded)),
            starter=view.starter,
            laid=tuple(event.card for event in view.events if isinstance(event, Laid)),
        )

    @property
    def query(self) -> dict[str, str]:
        """As `typed.read_position` takes it. Links and stored drills hold these names."""
        cards = {
            "cards": self.dealt,
            "threw": self.thrown,
            "starter": (self.starter,) if self.starter else (),
            "play": self.laid,
        }
        return {name: " ".join(codes(each)) for name, each in cards.items() if each} | {
            "me": str(self.scores[ME]),
            "them": str(self.scores[THEM]),
            "dealer": str(int(self.dealer)),
            **({} if self.rules == STANDARD else {"rules": self.rules.name}),
        }

    @property
    def unseen(self) -> Cards:
        known = {*self.dealt, *self.laid, self.starter}
        return tuple(card for card in PACK if card not in known)

    @property
    def view(self) -> SeatView:
        return seat_view(self.with_hidden(self.unseen[::-1]), ME)

    @property
    def seen(self) -> Observation:
        return observe(self.view, random="")

    def pegged(self) -> tuple[int, ...]:
        """In this hand so far. It raises `Impossible` unless some hand of theirs fits the play."""
        return self._replayed(self.unseen[::-1]).scores  # High cards explain any go that can be.

    def with_hidden(self, pack: Cards) -> State:
        """With their unknown cards taken from the front of `pack`: first those that they hold."""
        return replace(self._replayed(pack), scores=self.scores)

    def _replayed(self, pack: Cards) -> State:
        rules, laid_by_them = self.rules, without(self.laid, self.dealt)
        if len(laid_by_them) > rules.kept:
            raise Impossible(
                f"{len(laid_by_them)} of the cards laid are not yours, and they keep {rules.kept}"
            )
        theirs = (*laid_by_them, *pack)[: rules.dealt]
        deal = Deal((self.dealt, theirs), self.starter or pack[rules.dealt])
        held = tuple(tuple(sorted(hand)) for hand in deal.hands)
        state = State(rules, ME if self.dealer else THEM, deal, (0, 0), held, ((), ()))
        if not self.thrown:
            return state
        state = step(step(state, Discard(ME, self.thrown)), Discard(THEM, theirs[rules.kept :]))
        for card in self.laid:
            state = _after_any_goes(self._after(state, card))
        if state.stage is not Stage.PLAY or not state.held[ME]:
            raise Impossible("that leaves you no card to lay; take the last ones off the play")
        if state.turn != ME:
            raise Impossible(
                "it is their turn; add the card that they laid"
                if self.laid
                else "you deal, so they lead; give the card that they led"
            )
        return state

    def _after(self, state: State, card: Card) -> State:
        seat, count = ME if card in self.dealt else THEM, total_value(state.sequence)
        if card in self.thrown:
            raise Impossible(f"the {card.name} is in the crib, so it can’t be laid")
        if state.turn is None:
            raise Impossible(f"the play was over before the {card.name}")
        if seat == state.turn and count + card.value <= COUNT_LIMIT:
            return step(state, Play(seat, card))
        who, whose = ("you", "your") if state.turn == ME else ("they", "their")
        if count > COUNT_LIMIT - PACK[-1].value:
            fits = fitting(state.held[state.turn], state.sequence)[0]
            raise Impossible(
                f"at {count}, {who} had to lay the {fits.name}, before the {card.name} could come"
            )
        owner = "yours" if seat == ME else "not one of yours"
        turn = f"turn at {count}" if count else "lead"
        raise Impossible(f"the {card.name} is {owner}, but it was {whose} {turn}")


def _after_any_goes(state: State) -> State:
    while state.turn is not None and not fitting(state.held[state.turn], state.sequence):
        state = step(state, Go(state.turn))
    return state
