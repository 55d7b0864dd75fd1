"""The one sentence that says what to do, and the button that does it, if one does."""

from dataclasses import dataclass

from games.display.scene import Scene
from games.engine.events import SaidGo, Shown
from games.engine.items import points_of
from games.engine.view import SeatView
from games.match.entries import Act
from games.match.state import Phase
from games.match.view import HandView


@dataclass(frozen=True, slots=True)
class Prompt:
    sentence: str
    act: Act | None = None  # what the table is waiting for this seat to do

    @property
    def is_a_turn(self) -> bool:
        return self.act in (Act.DISCARD, Act.PLAY, Act.GO)


def prompt(scene: Scene) -> Prompt:
    view = scene.view
    if view.seat is None:
        return Prompt("This game is over." if view.result else "This table is full.")
    if view.result:
        return _after_the_game(scene)
    if view.hand is None:
        return _before_the_deal(scene)
    if view.phase is Phase.SHOW:
        return _in_the_show(scene, view.hand)
    if view.phase is Phase.DISCARD:
        return _in_the_discard(scene, view.hand.seen)
    return _in_the_play(scene, view.hand.seen)


def _before_the_deal(scene: Scene) -> Prompt:
    if scene.view.phase is Phase.WAITING:
        return Prompt("Waiting for a friend to sit down.")
    others = [each for each in scene.view.commitments[-1].pledges if each.seat != scene.view.seat]
    if any(not pledge.seed for pledge in others):
        return Prompt(f"Waiting for {scene.opponent} to return.")
    return Prompt("Shuffling…")


def _in_the_discard(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        return Prompt(f"Waiting for {scene.opponent} to discard.")
    return Prompt(
        f"Choose two cards for {scene.whose(seen.dealer, mine='your')} crib.", Act.DISCARD
    )


def _in_the_play(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        return Prompt(f"Waiting for {scene.opponent} to {'play' if seen.sequence else 'lead'}.")
    if seen.must_say_go:
        return Prompt("Every card would pass 31, so say go.", Act.GO)
    if isinstance(seen.events[-1], SaidGo):
        return Prompt(f"{scene.opponent} said go. Play on.", Act.PLAY)
    return Prompt(f"Your {'turn' if seen.sequence else 'lead'}: play a card.", Act.PLAY)


def _in_the_show(scene: Scene, hand: HandView) -> Prompt:
    if scene.view.seat in hand.ready:
        return Prompt(f"Waiting for {scene.opponent} to finish with the count.")
    if hand.ready:
        return Prompt(f"{scene.opponent} is ready.", Act.READY)
    # On a phone the later counts are below the fold, so their totals stand here.
    totals = (
        f"{'crib' if e.crib else scene.who(e.seat, me='you')}\N{NO-BREAK SPACE}{points_of(e.items)}"
        for e in hand.seen.events
        if isinstance(e, Shown)
    )
    return Prompt(f"Counted: {', '.join(totals)}.", Act.READY)


def _after_the_game(scene: Scene) -> Prompt:
    if not scene.is_full:
        return Prompt("This room is closed.")
    if scene.rematch_id:
        return Prompt("There is a rematch.")
    if scene.view.seat in scene.view.want_rematch:
        return Prompt(f"Waiting for {scene.opponent} to agree to a rematch.")
    if scene.view.want_rematch:
        return Prompt(f"{scene.opponent} would like a rematch.", Act.REMATCH)
    return Prompt("Another game?", Act.REMATCH)
