"""The one sentence that says what to do, and the button that does it, if one does."""

from dataclasses import dataclass

from games.display.table.scene import Scene
from games.engine.events import SaidGo, Shown
from games.engine.items import points_of
from games.engine.view import SeatView
from games.gamelog.entries import Act, Why
from games.gamelog.state import Phase
from games.gamelog.view import HandView


@dataclass(frozen=True, slots=True)
class Prompt:
    sentence: str
    act: Act | None = None  # what the table is waiting for this seat to do
    keeps_a_turn_waiting: bool = False
    may_withdraw: bool = False

    @property
    def is_a_turn(self) -> bool:
        return self.keeps_a_turn_waiting or self.act in (Act.DISCARD, Act.PLAY, Act.GO)


def prompt(scene: Scene) -> Prompt:
    view = scene.view
    if view.seat is None:
        return Prompt("This game is over." if view.result else "This table is full.")
    if view.result:
        return _after_the_game(scene)
    if scene.hand is None:
        return _before_the_deal(scene)
    if view.paused:
        return Prompt("The game is paused.")
    if scene.to_count:
        return Prompt(f"Count your {'crib' if scene.to_count.crib else 'hand'}, with the starter.")
    if scene.phase is Phase.SHOW:
        return _in_the_show(scene, scene.hand)
    if scene.phase is Phase.DISCARD:
        return _in_the_discard(scene, scene.hand.seen)
    return _in_the_play(scene, scene.hand.seen)


def _before_the_deal(scene: Scene) -> Prompt:
    strangers = scene.format.from_the_queue
    if scene.phase is Phase.WAITING:
        return Prompt(f"Waiting for {'an opponent' if strangers else 'a friend to sit down'}.")
    if scene.far.away:
        return Prompt(f"Waiting for {scene.far.name} to {'arrive' if strangers else 'return'}.")
    return Prompt("Shuffling…")


def _in_the_discard(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        return Prompt(f"Waiting for {scene.far.name} to discard.")
    return Prompt(
        f"Choose two cards for {scene.whose(seen.dealer, mine='your')} crib.", Act.DISCARD
    )


def _in_the_play(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        return Prompt(f"Waiting for {scene.far.name} to {'play' if seen.sequence else 'lead'}.")
    if seen.must_say_go:
        return Prompt("Every card would pass 31, so say go.", Act.GO)
    if isinstance(seen.events[-1], SaidGo):
        return Prompt(f"{scene.far.name} said go. Play on.", Act.PLAY)
    return Prompt(f"Your {'turn' if seen.sequence else 'lead'}: play a card.", Act.PLAY)


def _in_the_show(scene: Scene, hand: HandView) -> Prompt:
    if scene.unread_count and scene.view.seat in scene.view.to_move:
        turn = "discard" if scene.view.phase is Phase.DISCARD else "play"
        sentence = f"It is your turn to {turn} in hand {len(scene.view.hands)}"
        clock = ", and your clock is running" * (scene.clock is not None)
        return Prompt(f"{sentence}{clock}.", Act.READY, keeps_a_turn_waiting=True)
    if scene.unread_count:
        return Prompt("The house bot has moved on for you.", Act.READY)
    if scene.view.seat in hand.ready and scene.view.proposed:
        return Prompt("Shuffling with new seeds…")
    if scene.view.seat in hand.ready:
        return Prompt(f"Waiting for {scene.far.name} to finish with the count.")
    if hand.ready and not scene.far.away:
        return Prompt("They are ready.", Act.READY)
    # On a phone the later counts are below the fold, so their totals stand here.
    totals = (
        f"{_whose(scene, event)}\N{NO-BREAK SPACE}{points_of(event.items)}"
        for event in hand.seen.events
        if isinstance(event, Shown)
    )
    return Prompt(f"{', '.join(totals).capitalize()}.", Act.READY)


def _whose(scene: Scene, shown: Shown) -> str:
    if shown.crib:
        return "crib"
    return "yours" if shown.seat == scene.view.seat else "theirs"


def _after_the_game(scene: Scene) -> Prompt:
    if scene.view.solo:
        return Prompt("Another hand?")
    if scene.format.guide:
        return Prompt("Ready for more?")
    if scene.next_game_id and scene.view.called_off and scene.view.called_off.value == Why.AFRESH:
        return Prompt("A new game has taken its place.")
    if scene.next_game_id:
        return Prompt("There is a rematch." if scene.view.want_rematch else "Your search goes on.")
    if Act.WITHDRAW in scene.allowed:
        return Prompt(f"Waiting for {scene.far.name} to agree to a rematch.", may_withdraw=True)
    if Act.REMATCH not in scene.allowed:
        return Prompt("This table is closed.")
    if scene.view.want_rematch:
        return Prompt(f"{scene.far.name} would like a rematch.", Act.REMATCH)
    return Prompt("Another game?", Act.REMATCH)
