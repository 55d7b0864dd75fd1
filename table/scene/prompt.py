"""The one sentence that says what to do, and the button that does it, if one does."""

from dataclasses import dataclass

from games.calls.speech import capitalised, listed, spoken
from games.engine.events import ForLast, SaidGo, Shown
from games.engine.items import points_of
from games.engine.view import SeatView
from games.gamelog.commitment import owing
from games.gamelog.entries import Act, Why, left_out_by
from games.gamelog.state import Phase
from games.gamelog.view import HandView
from table.scene.scene import Scene


@dataclass(frozen=True, slots=True)
class Prompt:
    sentence: str
    act: Act | None = None  # what the table is waiting for this seat to do
    keeps_a_turn_waiting: bool = False
    may_withdraw: bool = False
    button: str = "Rematch"

    @property
    def is_a_turn(self) -> bool:
        return self.keeps_a_turn_waiting or self.act not in (None, Act.READY, Act.REMATCH)


def prompt(scene: Scene) -> Prompt:
    view = scene.view
    if view.seat is None:
        return Prompt(_to_an_onlooker(scene))
    if view.result:
        return _after_the_game(scene)
    if scene.hand is None:
        return _before_the_deal(scene)
    if scene.near.resigned:
        return Prompt("You resigned, and the computer is playing your cards.")
    if view.paused:
        return Prompt("The game is paused.")
    if scene.to_count:
        return Prompt(f"Count your {'crib' if scene.to_count.crib else 'hand'}, with the starter.")
    if scene.hand.seen.to_count:
        return _under_muggins(scene, scene.hand.seen, scene.hand.seen.to_count)
    if scene.phase is Phase.SHOW:
        return _in_the_show(scene, scene.hand)
    if scene.phase is Phase.DISCARD:
        return _in_the_discard(scene, scene.hand.seen)
    return _in_the_play(scene, scene.hand.seen)


def _to_an_onlooker(scene: Scene) -> str:
    view = scene.view
    if not scene.is_watched:
        return "This game is over." if view.result else "This table is full."
    if view.result:
        return "They have gone on to another game." if scene.next_game_id else "This game is over."
    if view.paused or not view.hands:
        return "The game is paused." if view.paused else "Waiting for the first deal."
    if not view.to_move:
        return "Waiting for the next hand."
    verb = {Phase.DISCARD: "discard", Phase.PLAY: "play"}.get(view.phase, "count")
    return f"Waiting for {scene.all_of(view.to_move)} to {verb}."


def _before_the_deal(scene: Scene) -> Prompt:
    strangers = scene.format.from_the_queue
    if scene.phase is Phase.WAITING:
        empty = scene.view.rules.seats - len(scene.sitters)
        friends = "a friend" if empty == 1 else f"{spoken(empty)} friends"
        return Prompt(f"Waiting for {'an opponent' if strangers else f'{friends} to sit down'}.")
    if scene.format.timing.seeds_apart:
        awaited = owing(scene.view.commitments[0].pledges)
        if scene.view.seat in awaited:
            return Prompt("Shuffling…", keeps_a_turn_waiting=True)
        return Prompt(f"The shuffle needs {scene.all_of(awaited)} to look in.")
    if away := [sitter.name for sitter in scene.other_people if sitter.away]:
        if series := scene.format.series:
            return Prompt(f"Waiting for {listed(away)} to sit down. {series.if_absent}")
        are_bots = all(sitter.is_a_bot for sitter in scene.other_people if sitter.away)
        verb = "arrive" if strangers or are_bots else "return"
        return Prompt(f"Waiting for {listed(away)} to {verb}.")
    return Prompt("Shuffling…")


def _in_the_discard(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        return Prompt(f"Waiting for {scene.all_of(seen.to_move)} to discard.")
    cards = "two cards" if seen.rules.discards == 2 else "a card"
    if scene.is_ours(seen.dealer):
        whose = "your" if seen.dealer == seen.seat else "your partner’s"
    else:
        whose = f"{scene.on_the_felt(seen.dealer)}’s"
    return Prompt(f"{_head_start(scene, seen)}Choose {cards} for {whose} crib.", Act.DISCARD)


def _head_start(scene: Scene, seen: SeatView) -> str:
    """Or a peg would have moved before any card was played, with no word of why."""
    return "".join(
        f"{scene.who(event.seat)} pegged {spoken(points_of(event.items))} for not dealing first. "
        for event in seen.events
        if isinstance(event, ForLast)
    )


def _in_the_play(scene: Scene, seen: SeatView) -> Prompt:
    if not seen.my_move:
        [mover] = seen.to_move
        return Prompt(f"Waiting for {scene.who(mover)} to {'play' if seen.sequence else 'lead'}.")
    if seen.must_say_go:
        return Prompt("Every card would pass 31, so say go.", Act.GO)
    if isinstance(last := seen.events[-1], SaidGo):
        return Prompt(f"{scene.who(last.seat)} said go. Play on.", Act.PLAY)
    return Prompt(f"Your {'turn' if seen.sequence else 'lead'}: play a card.", Act.PLAY)


def _under_muggins(scene: Scene, seen: SeatView, shown: Shown) -> Prompt:
    what, other = "crib" if shown.crib else "hand", scene.far.name
    if seen.claim is None and seen.my_move:
        return Prompt(f"Count your {what}, and claim it.", Act.CLAIM)
    if seen.claim is None:
        return Prompt(f"Waiting for {other} to count their {what}.")
    if seen.my_move:
        return Prompt(f"They claim {seen.claim}. Accept it, or call muggins.", Act.ACCEPT)
    return Prompt(f"Waiting for {other} to accept your {seen.claim}, or call muggins.")


def _in_the_show(scene: Scene, hand: HandView) -> Prompt:
    if scene.unread_count and scene.view.seat in scene.view.to_move:
        turn = "discard" if scene.view.phase is Phase.DISCARD else "play"
        sentence = f"It is your turn to {turn} in hand {len(scene.view.hands)}"
        clock = ", and your clock is running" * (scene.clock is not None)
        return Prompt(f"{sentence}{clock}.", Act.READY, keeps_a_turn_waiting=True)
    if scene.unread_count:
        return Prompt("The computer has moved on for you.", Act.READY)
    if scene.view.seat in hand.ready and scene.view.proposed:
        return Prompt("Shuffling afresh…")
    if scene.view.seat in hand.ready:
        return Prompt(f"Waiting for {_yet_to(scene, hand.ready)} to finish with the count.")
    if hand.ready and not (_yet_to(scene, hand.ready) or any(s.away for s in scene.other_people)):
        return Prompt("They are ready.", Act.READY)
    if scene.view.rules.muggins:  # What each pegged needn't be what they held.
        return Prompt("Every count is settled.", Act.READY)
    # On a phone the later counts are below the fold, so their totals stand here.
    totals = (
        f"{_whose(scene, event)}\N{NO-BREAK SPACE}{points_of(event.items)}"
        for event in hand.seen.events
        if isinstance(event, Shown)
    )
    return Prompt(f"{capitalised(', '.join(totals))}.", Act.READY)


def _whose(scene: Scene, shown: Shown) -> str:
    if shown.crib:
        return "crib"
    if scene.has_many_seats:
        return scene.briefly(shown.seat, me="you")
    return "yours" if shown.seat == scene.view.seat else "theirs"


def _yet_to(scene: Scene, done: frozenset[int]) -> str:
    """The names of the other people who have not yet pressed some button."""
    view = scene.view
    out_of_it = {*done, *view.resigned, view.seat}
    return scene.all_of([n for n in scene.seats if not (n in out_of_it or scene.sitter(n).level)])


def _after_a_game_alone(scene: Scene) -> str:
    """Of a kind that has no rematch."""
    if scene.view.solo:
        return "Another hand?"
    if scene.format.coaching.guide:
        return "Ready for more?"
    return "Who played them best?" if scene.format.repeated else ""


def _after_the_game(scene: Scene) -> Prompt:
    if sentence := _after_a_game_alone(scene):
        return Prompt(sentence)
    called_off = scene.view.called_off
    if (
        scene.next_game_id
        and called_off
        and (called_off.value == Why.AFRESH or left_out_by(called_off))
    ):
        return Prompt("A new game has taken its place.")
    if scene.format.series:
        return Prompt(scene.format.series.prompt)
    match, asked = scene.match, scene.view.want_rematch
    in_a_match = bool(match and match.played and match.winner is None)
    another = "the next game" if in_a_match else "a rematch"
    if scene.next_game_id:
        begun = "The next game has begun." if in_a_match else "There is a rematch."
        return Prompt(begun if asked else "Your search goes on.")
    if Act.WITHDRAW in scene.allowed:
        if declining := [seat for seat in scene.seats if scene.sitter(seat).declines]:
            return Prompt(f"{scene.all_of(declining)} won’t play just now.", may_withdraw=True)
        return Prompt(
            f"Waiting for {_yet_to(scene, asked)} to agree to {another}.", may_withdraw=True
        )
    if Act.REMATCH not in scene.allowed:
        return Prompt("This table is closed.")
    sentence = "The match goes on." if in_a_match else f"Another {'match' if match else 'game'}?"
    if asked:
        sentence = f"{scene.all_of(asked)} would like {another}."
    return Prompt(sentence, Act.REMATCH, button="Next game" if in_a_match else "Rematch")
