"""Every hand's plays and points, in sentences that are also what a screen reader hears."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat, takewhile
from typing import NamedTuple

from games.calls.play import call
from games.calls.show import cadence
from games.calls.speech import listed
from games.engine.cards import Cards
from games.engine.events import (
    Caught,
    CountEnded,
    Discarded,
    Event,
    ForLast,
    Laid,
    Moved,
    Pegged,
    SaidGo,
    Shown,
    Turned,
)
from games.gamelog.view import HandView
from table.scene.counts import title_of
from table.scene.muggins import deed
from table.scene.scene import Scene


class Sentence(NamedTuple):
    seat: int
    lead: str
    cards: Cards = ()
    rest: str = ""
    pegged: Pegged | None = None
    standing: str = ""
    by_house_bot: bool = False

    @property
    def spoken(self) -> str:
        named = f"{self.lead} {listed([card.name for card in self.cards])}".strip()
        by = "By the computer" if self.by_house_bot else ""
        return ". ".join(filter(None, [named, by, self.rest, self.standing])) + "."


@dataclass(frozen=True, slots=True)
class Story:
    number: int
    dealer: str
    scores: str
    assisted: bool
    lines: tuple[Sentence, ...]
    of: HandView
    telling: Hashable  # whatever else its lines depend on

    @property
    def title(self) -> Hashable:
        return self.number, self.dealer, self.scores, self.assisted


def story(scene: Scene, hand: HandView, so_far: Story | None = None) -> Story:
    """It goes on from the story `so_far`, unless a new hand, a new name or an Undo outdates it."""
    seen = hand.seen
    telling = (hand.number, seen.seat, seen.discarded, scene.names)
    done, moves = (len(so_far.of.seen.events), len(so_far.of.by_bot)) if so_far else (0, 0)
    if so_far and (so_far.telling, so_far.of.seen.events, so_far.of.by_bot) == (
        telling,
        seen.events[:done],
        hand.by_bot[:moves],
    ):
        lines = _told(scene, hand, seen.events[done:], iter(hand.by_bot[moves:]), so_far.lines)
    else:
        lines = _told(scene, hand, seen.events, iter(hand.by_bot), _opening(scene, hand))
    dealer, scores = f"{scene.who(seen.dealer)} dealt", scene.scoreline(seen.scores)
    return Story(hand.number, dealer, scores, hand.assisted, tuple(lines), hand, telling)


def since_their_last_move(scene: Scene, hand: HandView) -> list[Sentence]:
    """In this hand, and up to its show, which speaks for itself."""
    since: list[Event] = []
    for event in takewhile(lambda event: not isinstance(event, Shown), hand.seen.events):
        if isinstance(event, Discarded | Laid) and event.seat == hand.seen.seat:
            since = []
        elif since or not isinstance(event, Pegged):
            since.append(event)
    lines = _told(scene, hand, since, repeat(False))
    own_go = _sentence(scene, hand, SaidGo(hand.seen.seat or 0))  # which a slow game says by itself
    return [line._replace(lead="Go was said for you") if line == own_go else line for line in lines]


def _told(
    scene: Scene,
    hand: HandView,
    events: Iterable[Event],
    by_bot: Iterator[bool],
    after: Iterable[Sentence] = (),
) -> list[Sentence]:
    lines = list(after)
    score = "side’s score" if hand.seen.rules.partners else "score"
    for event in events:
        if isinstance(event, Pegged):
            standing = f"{scene.whose(event.seat)} {score} is {event.score}"
            lines[-1] = lines[-1]._replace(pegged=event, standing=standing)
        elif line := _sentence(scene, hand, event):
            if isinstance(event, Moved) and next(by_bot) and not scene.sitter(event.seat).level:
                line = line._replace(by_house_bot=True)
            lines.append(line)
    return lines


def _opening(scene: Scene, hand: HandView) -> list[Sentence]:
    lines = _cuts(scene) if hand.number == 1 else []
    if hand.seen.seat is not None:
        lines.append(Sentence(hand.seen.seat, "You were dealt", tuple(sorted(hand.seen.dealt))))
    return lines


def _cuts(scene: Scene) -> list[Sentence]:
    if scene.view.cut is None:
        return []
    return [
        Sentence(seat, f"{scene.who(seat)} cut", (card,))
        for cards in scene.view.cut.rounds
        for seat, card in enumerate(cards)
    ]


def _sentence(
    scene: Scene,
    hand: HandView,
    event: Moved | ForLast | Turned | CountEnded | Caught | Shown,
) -> Sentence | None:
    seat, who = event.seat, scene.who(event.seat)
    match event:
        case Discarded():
            cards = hand.seen.discarded if seat == hand.seen.seat else ()
            return Sentence(seat, f"{who} discarded", cards)
        case Turned():
            return Sentence(seat, "The starter is", (event.card,), call(event.items))
        case Laid():
            said = ". ".join(filter(None, [f"Count {event.count}", call(event.items)]))
            return Sentence(seat, f"{who} laid", (event.card,), said)
        case SaidGo():
            return Sentence(seat, f"{who} said go")
        case CountEnded() | ForLast():
            return Sentence(seat, f"{who} pegged", rest=call(event.items)) if event.items else None
        case Shown():
            count = cadence(event.items) if event.counted else "Not counted"
            cards = (*event.cards, event.starter)
            return Sentence(seat, f"{title_of(scene, event)}, with the starter:", cards, count)
    return Sentence(seat, f"{who} {deed(event)}")
