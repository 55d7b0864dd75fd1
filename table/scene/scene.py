"""All that a table's templates may draw on. It holds a seat's view, and never the `GameState`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from games.bots.levels import LEVELS
from games.calls.speech import listed, span
from games.controls import Action
from games.engine.events import Shown
from games.engine.rules import Rules
from games.formats import Format
from games.gamelog.state import Decision, Phase
from games.gamelog.view import HandView, TableView
from games.matches import Match
from games.outcomes import RatingChange, Tally
from games.review.hints import Hint
from games.time_limits import UNDEALT_GAME_LASTS

LONGEST_ON_THE_FELT = 16  # letters of a name, or a phone would lose a line to it
# What tells several computers apart, by how many seats there are. Seat 0 is always a person's.
_COMPASS = {3: ("South", "West", "East"), 4: ("South", "West", "North", "East")}


class Sitter(NamedTuple):
    """Whoever has a seat. Times are seconds from now: 0 if reached, None if not running."""

    name: str
    level: str = ""
    is_a_bot: bool = False  # somebody's program, whose name ends in its label
    rating: str = ""
    away: bool = False
    missed_turns: int = 0
    waited_for: bool = False
    deal_taken_over: bool = False
    excuse: str = ""
    offers_pause: bool = False
    wants_a_touch: bool = False
    covered_in: int | None = None
    claimable_in: int | None = None
    waited_enough_for: bool = False
    is_hurried: bool = False
    resigned: bool = False
    offers_slow: bool = False
    bars_watchers: bool = False
    declines: bool = False
    id: int | None = None  # of its row, and its `place`, while a room of three or four fills
    place: int | None = None


def computer_in(rules: Rules, seat: int, level: str) -> Sitter:
    compass = _COMPASS.get(rules.seats)
    return Sitter(compass[seat] if compass else "Computer", level=LEVELS[level].label)


@dataclass(frozen=True, slots=True)
class FalseStart:
    """A game that was called off for a lost seed."""

    game_id: str
    master: str


@dataclass(frozen=True, slots=True)
class Scene:
    view: TableView
    game_id: str
    sitters: tuple[Sitter, ...]  # of the seats that are taken
    format: Format
    allowed: frozenset[Action] = frozenset()
    origin: str = ""
    claim_after: timedelta = timedelta()  # how long away loses a live game
    rated: bool = False
    counts: bool = False  # as it does unless it is over the pair's limit for the day
    was_sent_back: bool = False
    clock: int | None = None
    afresh_for: int | None = None
    unread_count: int | None = None
    next_game_id: str | None = None  # the rematch, or where their search went on
    unsaved: bool = False
    hint: Hint | None = None
    to_count: Shown | None = None  # for practice, and not under muggins
    totals_said: Mapping[bool, int] = field(default_factory=dict)
    match: Match | None = None  # with this game's result, once the viewer may know it
    can_be_watched: bool = False
    has_just_come: bool = False  # to a slow game, in which nothing has happened since
    wants_board_position: bool = False

    # Only a table's own page looks these up.
    room_code: str | None = None
    fill_level: str = ""
    invited: tuple[str, ...] = ()  # sentences, on those who are yet to come
    false_start: FalseStart | None = None
    watchers: int = 0
    is_watched: bool = False  # by the viewer, live
    panels: tuple[Mapping[str, str], ...] = ()  # HTML that features add to the ending
    tallies: tuple[Tally, ...] = ()
    rating_changes: Mapping[int, RatingChange] = field(default_factory=dict)

    @property
    def hand(self) -> HandView | None:
        """The hand on the felt: the latest, unless an earlier count has yet to be put away."""
        return self.view.hands[self.unread_count - 1] if self.unread_count else self.view.hand

    @property
    def phase(self) -> Phase:
        return Phase.SHOW if self.unread_count and not self.view.result else self.view.phase

    @property
    def decision(self) -> Decision:
        return Decision(self.unread_count, 0) if self.unread_count else self.view.decision

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat, from the viewer's round to the left."""
        return _round_from(self.view.seat or 0, self.view.rules.seats)

    @property
    def sides(self) -> tuple[int, ...]:
        """Every side, the viewer's first."""
        return _round_from(self.view.seat or 0, self.view.rules.sides)

    @property
    def has_many_seats(self) -> bool:
        return self.view.rules.seats > 2

    @property
    def near(self) -> Sitter:
        return self.sitter(self.seats[0])

    @property
    def far(self) -> Sitter:
        """The opponent, where two play."""
        return self.sitter(self.seats[-1])

    @property
    def other_people(self) -> list[Sitter]:
        """Who are still playing."""
        return [
            sitter
            for seat, sitter in enumerate(self.sitters)
            if seat != self.view.seat and not (sitter.level or sitter.resigned)
        ]

    @property
    def is_full(self) -> bool:
        return len(self.sitters) == self.view.rules.seats

    @property
    def is_between_people(self) -> bool:
        return self.is_full and sum(not sitter.level for sitter in self.sitters) > 1

    @property
    def lasts_idle(self) -> str:
        return span((self.format.timing.lasts_idle or UNDEALT_GAME_LASTS).total_seconds() / 60)

    @property
    def is_void(self) -> bool:
        return any(moved.void for moved in self.rating_changes.values())

    @property
    def assisted(self) -> bool:
        return any(hand.assisted for hand in self.view.hands)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sitter.name for sitter in self.sitters)

    def sitter(self, seat: int) -> Sitter:
        return self.sitters[seat] if seat < len(self.sitters) else Sitter("Empty seat")

    def scoreline(self, scores: tuple[int, ...]) -> str:
        """Such as "47–32", the viewer's first."""
        return "–".join(str(scores[side]) for side in self.sides)

    def who(self, seat: int, *, me: str = "You") -> str:
        return me if seat == self.view.seat else self.sitter(seat).name

    def briefly(self, seat: int, *, me: str = "You") -> str:
        """A first name, where there is no room for more and that will do."""
        if seat == self.view.seat:
            return me
        name = self.sitter(seat).name
        if self.sitter(seat).is_a_bot:
            return name
        firsts = [each.partition(" ")[0] for each in self.names]
        first = name.partition(" ")[0]
        return first if firsts.count(first) == 1 and first.lower() not in LEVELS else name

    def on_the_felt(self, seat: int) -> str:
        """The whole name, unless it is a long one. The board always has it in full."""
        name = self.who(seat)
        return name if len(name) <= LONGEST_ON_THE_FELT else self.briefly(seat)

    def all_of(self, seats: Collection[int], *, me: str = "You") -> str:
        """Such as "You and Ann". It is one name in full, or several briefly."""
        in_order = [seat for seat in self.seats if seat in seats]
        name = self.briefly if len(in_order) > 1 else self.who
        return listed([name(seat, me=me) for seat in in_order])

    def side_name(self, side: int, *, me: str = "You") -> str:
        rules = self.view.rules
        return self.all_of(rules.seats_of(side), me=me) if rules.partners else self.who(side, me=me)

    def is_ours(self, seat: int) -> bool:
        """Whether it is on the viewer's side, or for an onlooker on the first."""
        return (seat - (self.view.seat or 0)) % self.view.rules.sides == 0

    def whose(self, seat: int, *, mine: str = "Your") -> str:
        return mine if seat == self.view.seat else f"{self.sitter(seat).name}’s"

    def does(self, seat: int, verb: str) -> str:
        """Such as "You deal" or "Merry Otter deals"."""
        return f"{self.who(seat)} {verb}{'' if seat == self.view.seat else 's'}"


@cache
def _round_from(first: int, how_many: int) -> tuple[int, ...]:
    return tuple((first + step) % how_many for step in range(how_many))
