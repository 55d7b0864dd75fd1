"""Every hand's plays and points, in sentences that are also what a screen reader hears."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import repeat, takewhile

from games.calls.play import call
from games.calls.show import cadence
from games.calls.speech import listed
from games.display.table.counts import title_of
from games.display.table.muggins import deed
from games.display.table.scene import Scene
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


@dataclass(frozen=True, slots=True)
class Sentence:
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
        by = "By the house bot" if self.by_house_bot else ""
        return ". ".join(filter(None, [named, by, self.rest, self.standing])) + "."


@dataclass(frozen=True, slots=True)
class Story:
    number: int
    dealer: str
    scores: str
    assisted: bool
    lines: tuple[Sentence, ...]


def story(scene: Scene, hand: HandView) -> Story:
    seen = hand.seen
    lines = _cuts(scene) if hand.number == 1 else []
    if seen.seat is not None:
        lines.append(Sentence(seen.seat, "You were dealt", tuple(sorted(seen.dealt))))
    lines += _told(scene, hand, seen.events, iter(hand.by_bot))
    dealer, scores = f"{scene.who(seen.dealer)} dealt", scene.scoreline(seen.scores)
    return Story(hand.number, dealer, scores, hand.assisted, tuple(lines))


def since_their_last_move(scene: Scene, hand: HandView) -> list[Sentence]:
    """In this hand, and up to its show, which speaks for itself."""
    since: list[Event] = []
    for event in takewhile(lambda event: not isinstance(event, Shown), hand.seen.events):
        if isinstance(event, Discarded | Laid) and event.seat == hand.seen.seat:
            since = []
        elif since or not isinstance(event, Pegged):
            since.append(event)
    return _told(scene, hand, since, repeat(False))


def _told(
    scene: Scene, hand: HandView, events: Iterable[Event], by_bot: Iterator[bool]
) -> list[Sentence]:
    lines: list[Sentence] = []
    score = "side’s score" if hand.seen.rules.partners else "score"
    for event in events:
        if isinstance(event, Pegged):
            standing = f"{scene.whose(event.seat)} {score} is {event.score}"
            lines[-1] = replace(lines[-1], pegged=event, standing=standing)
        elif line := _sentence(scene, hand, event):
            if isinstance(event, Moved) and next(by_bot) and not scene.sitter(event.seat).level:
                line = replace(line, by_house_bot=True)
            lines.append(line)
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
