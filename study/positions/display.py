"""A position on the felt, the story of its play, and its choices in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.bots.expert.options import Option
from games.bots.expert.playing import pegs_out
from games.calls.play import call
from games.engine.cards import Cards, total_value
from games.engine.events import CountEnded, Laid, SaidGo, Shown, Turned
from games.engine.rules import Rules
from games.engine.state import Stage
from games.engine.view import SeatView
from games.positions.position import ME
from games.positions.ranking import Ranking
from games.review.reasons import WORTH_SAYING, can_be_answered, why_rather
from table.scene.counts import Count, count_of
from table.scene.history import Sentence

_WHOSE = ("Your", "Their")
_ON_THE_LEFT, _ON_THE_RIGHT = "The player on your left", "The player on your right"
_WHO = {  # by how many seats there are, and then by seat
    2: ("You", "They"),
    3: ("You", _ON_THE_LEFT, _ON_THE_RIGHT),
    4: ("You", _ON_THE_LEFT, "Your partner", _ON_THE_RIGHT),
}


@dataclass(frozen=True, slots=True)
class Felt:
    view: SeatView
    count: int
    lines: list[Sentence]
    counts: list[Count]

    @property
    def is_a_discard(self) -> bool:
        return self.view.stage is Stage.DISCARD

    @property
    def dealer(self) -> bool:
        return self.view.dealer == ME

    @property
    def others(self) -> list[tuple[int, str]]:
        """Each other seat, with its name."""
        seats = self.view.rules.seats
        return [(1, "Opponent")] if seats == 2 else [*enumerate(_WHO[seats])][1:]

    @property
    def whose_crib(self) -> str:
        rules = self.view.rules
        if rules.side_of(self.view.dealer) == ME:
            return "Your" if self.dealer else "Your partner’s"
        return "Their" if rules.sides == 2 else "The dealer’s"


@dataclass(frozen=True, slots=True)
class Row:
    option: Option
    reason: str
    chosen: bool
    is_best: bool
    most_points: bool
    pegs_out: bool


@dataclass(frozen=True, slots=True)
class Choices:
    rows: list[Row]
    best: Cards
    why: str
    is_a_discard: bool
    by_points: bool
    can_be_answered: bool
    rules: Rules


def felt(view: SeatView) -> Felt:
    counts = [
        count_of(f"{_WHOSE[each.seat]} {'crib' if each.crib else 'hand'}", each, each.items)
        for each in view.events
        if isinstance(each, Shown)
    ]
    return Felt(view, total_value(view.sequence), [*_told(view)], counts)


def choices(ranking: Ranking, chosen: Cards = (), *, by_points: bool = False) -> Choices:
    """`chosen` marks a row, if it is one of them."""
    seen, best = ranking.seen, ranking.options[0]
    most = max(option.points for option in ranking.options)
    taken = ranking.among(chosen)
    rows = [
        Row(
            option,
            reason="" if option is best else why_rather(seen, best, option),
            chosen=option is taken,
            is_best=option is best,
            most_points=option.points == most >= best.points + WORTH_SAYING,
            pegs_out=seen.decision == "play" and pegs_out(seen, option.cards[0]),
        )
        for option in ranking.options
    ]
    if by_points:
        rows.sort(key=lambda row: -row.option.points)
    is_a_discard = seen.decision == "discard"
    return Choices(
        rows, best.cards, ranking.why, is_a_discard, by_points, can_be_answered(seen), seen.rules
    )


def _told(view: SeatView) -> Iterator[Sentence]:
    for event in view.events:
        seat, who = event.seat, _WHO[view.rules.seats][event.seat]
        match event:
            case Turned(items=items) if items:
                yield Sentence(seat, f"{who} turned", (event.card,), call(items))
            case Laid():
                said = ". ".join(filter(None, [f"Count {event.count}", call(event.items)]))
                yield Sentence(seat, f"{who} laid", (event.card,), said)
            case SaidGo():
                yield Sentence(seat, f"{who} said go")
            case CountEnded(items=items) if items:
                yield Sentence(seat, f"{who} pegged", rest=call(items))
