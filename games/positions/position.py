"""What one player knows at a decision, and the hands that it could be a moment of."""

from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Self

from games.bots.observation import Observation, observe
from games.engine.cards import PACK, Card, Cards, codes, total_value, without
from games.engine.deal import Deal
from games.engine.events import Laid, SaidGo
from games.engine.moves import Discard, Go, Play
from games.engine.pegging import COUNT_LIMIT, fitting
from games.engine.rules import RULES, STANDARD, Rules
from games.engine.state import Stage, State
from games.engine.turns import step
from games.engine.view import SeatView, seat_view

ME, THEM = 0, 1  # Seats are counted to the left.
OTHER_SEATS = {"left": 1, "partner": 2, "right": -1}
SCORES = ("me", "them", "third")  # their names in an address, by side


class Impossible(ValueError):
    """No game could come to this. The message names the cause."""


@dataclass(frozen=True, slots=True)
class Position:
    """With nothing thrown, the decision is the discard."""

    dealt: Cards
    dealer: bool
    scores: tuple[int, ...] = (0, 0)  # as they stand now, own first
    rules: Rules = STANDARD
    thrown: Cards = ()
    starter: Card | None = None
    laid: Cards = ()  # by everyone, in order
    # With two seats, `dealer` and `laid` say all that these would.
    deals: str = "right"  # which of the `OTHER_SEATS`, unless `dealer`
    goes: tuple[int, ...] = ()  # for each, how many cards were laid before it

    @classmethod
    def of(cls, view: SeatView) -> Self:
        assert view.seat is not None
        rules, side = RULES[view.rules.name], view.rules.side_of(view.seat)
        position = cls(
            dealt=tuple(sorted(view.dealt)),
            dealer=view.dealer == view.seat,
            scores=view.scores[side:] + view.scores[:side],
            rules=rules,
            thrown=tuple(sorted(view.discarded)),
            starter=view.starter,
            laid=tuple(event.card for event in view.events if isinstance(event, Laid)),
        )
        if rules.seats == 2:
            return position
        dealer = (view.dealer - view.seat) % rules.seats
        names = {seat % rules.seats: name for name, seat in OTHER_SEATS.items()}
        plays = [event for event in view.events if isinstance(event, Laid | SaidGo)]
        places = [place for place, event in enumerate(plays) if isinstance(event, SaidGo)]
        goes = tuple(place - earlier for earlier, place in enumerate(places))
        return replace(position, deals=names.get(dealer, position.deals), goes=goes)

    @property
    def dealer_seat(self) -> int:
        return ME if self.dealer else OTHER_SEATS[self.deals] % self.rules.seats

    @property
    def query(self) -> dict[str, str]:
        """As `typed.read_position` takes it. Links and stored drills hold these names."""
        play = codes(self.laid)
        for place in reversed(self.goes):
            play.insert(place, "go")
        cards = {
            "cards": codes(self.dealt),
            "threw": codes(self.thrown),
            "starter": codes((self.starter,) if self.starter else ()),
            "play": play,
        }
        return {name: " ".join(each) for name, each in cards.items() if each} | {
            **dict(zip(SCORES, map(str, self.scores), strict=False)),
            "dealer": str(int(self.dealer)),
            **({} if self.dealer or self.rules.seats == 2 else {"deals": self.deals}),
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
        rules, seats = self.rules, self._who_laid()
        hidden, others = iter(pack), range(1, rules.seats)
        kept = []
        for other in others:
            laid = [card for seat, card in zip(seats, self.laid, strict=True) if seat == other]
            kept.append((*laid, *islice(hidden, rules.kept - len(laid))))
        hands = (self.dealt, *((*each, *islice(hidden, rules.discards)) for each in kept))
        to_crib = tuple(islice(hidden, rules.pack_to_crib))
        deal = Deal(hands, self.starter or next(hidden), to_crib)
        held = tuple(tuple(sorted(hand)) for hand in hands)
        state = State(rules, self.dealer_seat, deal, (0,) * rules.sides, held, ((),) * rules.seats)
        if not self.thrown:
            return state
        state = step(state, Discard(ME, self.thrown))
        for other in others:
            state = step(state, Discard(other, hands[other][rules.kept :]))
        for seat, card in zip(seats, self.laid, strict=True):
            state = _after_any_goes(self._after(state, seat, card))
        if state.stage is not Stage.PLAY or not state.held[ME]:
            raise Impossible("that leaves you no card to lay; take the last ones off the play")
        if state.turn != ME:
            raise Impossible(self._whose_turn())
        return state

    def _whose_turn(self) -> str:
        if self.rules.seats > 2:
            return "it is not your turn; check who deals, and give every card laid so far"
        if self.laid:
            return "it is their turn; add the card that they laid"
        return "you deal, so they lead; give the card that they led"

    def _who_laid(self) -> list[int]:
        """A card that isn't mine is from the next other seat in turn that hasn't said go."""
        rules, not_mine = self.rules, len(without(self.laid, self.dealt))
        if not_mine > (theirs := rules.kept * (rules.seats - 1)):
            raise Impossible(f"{not_mine} of the cards laid are not yours, and they keep {theirs}")
        seats, count, passed = [self.dealer_seat], 0, set[int]()
        for place, card in enumerate(self.laid):
            holders = [s for s in rules.after(seats[-1]) if seats[1:].count(s) < rules.kept]
            if (count := count + card.value) > COUNT_LIMIT:
                count, passed = card.value, set()
            elif count - card.value + PACK[-1].value > COUNT_LIMIT:  # or any card would fit
                passed.update([s for s in holders if s not in passed][: self.goes.count(place)])
            in_turn = sorted(holders, key=passed.__contains__)
            seats.append(ME if card in self.dealt else next(s for s in in_turn if s != ME))
            passed.update(takewhile(seats[-1].__ne__, in_turn))
        return seats[1:]

    def _after(self, state: State, seat: int, card: Card) -> State:
        count = total_value(state.sequence)
        if card in self.thrown:
            raise Impossible(f"the {card.name} is in the crib, so it can’t be laid")
        if state.turn is None:
            raise Impossible(f"the play was over before the {card.name}")
        if seat == state.turn and count + card.value <= COUNT_LIMIT:
            return step(state, Play(seat, card))
        who, whose = ("you", "your") if state.turn == ME else ("they", "their")
        if state.turn != ME and self.rules.seats > 2:
            who, whose = "another player", "another player’s"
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
