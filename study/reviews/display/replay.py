"""One step of one hand, with every card face up."""

from dataclasses import dataclass

from games.engine.cards import Cards
from games.engine.state import Stage
from games.engine.view import seat_view
from games.gamelog.earlier import after_moves
from games.gamelog.state import Hand
from games.gamelog.view import table_view
from study.reviews.display.decisions import Reading, decisions
from table.scene.counts import counts
from table.scene.ending import ending
from table.scene.history import Sentence, story
from table.scene.pile import pile


@dataclass(frozen=True, slots=True)
class Side:
    seat: int
    who: str
    score: int
    deals: bool
    held: Cards
    thrown: Cards
    deal_luck: float
    starter_luck: float
    is_partner: bool = False  # the reader's


def replay(reading: Reading, number: int, step: int) -> dict[str, object]:
    """A hand or a step that the game doesn't have gives the nearest that it does."""
    scene, hands = reading.scene, reading.state.hands
    hand = hands[min(max(number, 1), len(hands)) - 1]
    step = min(step, len(hand.moves))
    state, found = reading.states(hand)[step], reading.hands[hand.number - 1]
    judged, seen = list(decisions(reading, hand)), seat_view(state, None)
    play_is_over = state.stage in (Stage.SHOW, Stage.COUNTED)

    places = [(each.number, n) for each in hands for n in range(len(each.moves) + 1)]
    here = places.index((hand.number, step))
    return {
        "scene": scene,
        "hand": hand,
        "step": step,
        "tabs": [(each.number, reading.address(each.number, 0)) for each in hands],
        "back": reading.address(*places[here - 1]) if here else None,
        "onward": reading.address(*places[here + 1]) if here + 1 < len(places) else None,
        "sides": [
            Side(
                seat=seat,
                who=scene.who(seat),
                score=state.score_of(seat),
                deals=seat == state.dealer,
                held=state.kept(seat) if play_is_over else state.held[seat],
                thrown=tuple(sorted(state.discards[seat])),
                deal_luck=found.deal_luck[seat],
                starter_luck=found.starter_luck[seat],
                is_partner=scene.view.seat not in (None, seat) and scene.is_ours(seat),
            )
            for seat in (*scene.seats[1:], scene.seats[0])
        ],
        "to_crib": state.deal.to_crib,
        "starter": seen.starter,
        "pile": pile(scene, seen),
        "lines": _told(reading, hand, step) if step else (),
        "counts": counts(scene, seen, (bool(move.by) for move in hand.moves)),
        "decision": next((each for each in judged if each.step == step), None),
        "decisions": judged,
        "stops": _why_it_stops(reading) if here + 1 == len(places) else "",
    }


def _why_it_stops(reading: Reading) -> str:
    assert reading.state.result
    end = ending(reading.scene, reading.state.result)
    uncounted = " This hand was never counted." * (not reading.state.hands[-1].is_counted)
    return f"That was the last move. {end.headline}. {end.detail}{uncounted}"


def _told(reading: Reading, hand: Hand, step: int) -> tuple[Sentence, ...]:
    """What the move did, up to the show, which has panels of its own."""
    before, after = (
        story(reading.scene, table_view(then, None).hands[-1]).lines
        for then in (after_moves(reading.state, hand.number, n) for n in (step - 1, step))
    )
    return after[len(before) :]
