"""All that a table's templates may draw on. It holds a seat's view, and never the `Match`."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone

from games.bots.levels import LEVELS
from games.display import own_count
from games.engine.cards import parse_cards
from games.engine.events import Shown
from games.match.state import Decision, Phase
from games.match.view import HandView, TableView, table_view
from games.models import HandRecord, Seat
from games.review.hints import Hint
from games.services import presence, queue, results, timers
from games.services.records import Tally
from games.services.reseeding import may_take_over
from games.services.tables import Table
from ratings.leaderboard import rating_of


@dataclass(frozen=True, slots=True)
class Sitter:
    """Whoever has a seat. Times are seconds from now: 0 if reached, None if not running."""

    name: str
    level: str = ""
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


@dataclass(frozen=True, slots=True)
class Scene:
    view: TableView
    game_id: str
    sitters: tuple[Sitter, ...]  # of the seats that are taken
    origin: str = ""
    public: bool = False
    private: bool = False
    rated: bool = False
    counts: bool = False  # as it does unless it is over the pair's limit for the day
    was_sent_back: bool = False
    clock: int | None = None
    may_take_over: bool = False
    afresh_for: int | None = None
    unread_count: int | None = None
    room_code: str | None = None
    sequel_id: str | None = None
    can_be_played_again: bool = False
    unsaved: bool = False
    hint: Hint | None = None
    to_count: Shown | None = None
    totals_said: Mapping[bool, int] = field(default_factory=dict)
    tallies: tuple[Tally, ...] = ()
    rating_changes: Mapping[int, results.RatingChange] = field(default_factory=dict)

    @property
    def hand(self) -> HandView | None:
        """The hand on the felt: the latest, unless an earlier count has yet to be put away."""
        return self.view.hands[self.unread_count - 1] if self.unread_count else self.view.hand

    @property
    def phase(self) -> Phase:
        return Phase.SHOW if self.unread_count else self.view.phase

    @property
    def decision(self) -> Decision:
        return Decision(self.unread_count, 0) if self.unread_count else self.view.decision

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat, the viewer's first."""
        order = self.view.rules.after(self.view.seat or 0)
        return (order[-1], *order[:-1])

    @property
    def near(self) -> Sitter:
        return self.sitter(self.seats[0])

    @property
    def far(self) -> Sitter:
        return self.sitter(self.seats[-1])

    @property
    def is_full(self) -> bool:
        return len(self.sitters) == self.view.rules.seats

    @property
    def is_between_people(self) -> bool:
        return self.is_full and (self.public or self.private)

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
        return "–".join(str(scores[seat]) for seat in self.seats)

    def who(self, seat: int, *, me: str = "You") -> str:
        return me if seat == self.view.seat else self.sitter(seat).name

    def whose(self, seat: int, *, mine: str = "Your") -> str:
        return mine if seat == self.view.seat else f"{self.sitter(seat).name}’s"

    def does(self, seat: int, verb: str) -> str:
        """Such as "You deal" or "Merry Otter deals"."""
        return f"{self.who(seat)} {verb}{'' if seat == self.view.seat else 's'}"


def scene_of(
    table: Table, seat: int | None, origin: str = "", counting: HandRecord | None = None
) -> Scene:
    """Without the tallies and changes of rating, which take queries that only a table needs.

    `counting` is the seat's record of a show that its player counts themselves.
    """
    game, match = table.game, table.match
    room = game.room if not match.is_full else None
    playing = seat is not None and not match.result
    has_hint = playing and game.hint_cards
    went_on = seat is not None and game.sent_back in (None, seat)
    on_the_clock = min(match.awaited, key=lambda index: index != seat, default=0)
    unread_count = table.seats[seat or 0].unread_count if playing else None
    record = None if unread_count else counting
    totals_said = own_count.totals_said(record)
    view, to_count = table_view(match, seat), None
    if record:
        view, to_count = own_count.held_back(view, totals_said)
    return Scene(
        view=view,
        unsaved=game.version == 0,
        hint=Hint(parse_cards(game.hint_cards), game.hint_reason) if has_hint else None,
        to_count=to_count,
        totals_said=totals_said,
        game_id=game.id,
        sitters=tuple(_sitter(table, each) for each in table.seats),
        origin=origin,
        public=game.public,
        private=game.room_id is not None,
        rated=game.rated,
        counts=game.counts,
        was_sent_back=queue.was_sent_back(game),
        clock=_seconds_to(timers.clock_ends(table, table.seats[on_the_clock])),
        may_take_over=seat is not None and not unread_count and may_take_over(table, seat),
        afresh_for=game.afresh_for,
        unread_count=unread_count,
        room_code=room.code if room else None,
        sequel_id=game.sequel_id if went_on else None,
        can_be_played_again=table.can_be_played_again,
    )


def _sitter(table: Table, seat: Seat) -> Sitter:
    if seat.player is None:
        return Sitter("Computer", level=LEVELS[seat.level].label)
    return Sitter(
        name=seat.player.name,
        rating=str(rating_of(seat.player)) if table.game.rated else "",
        away=seat.away_since is not None,
        missed_turns=seat.missed_turns,
        waited_for=seat.waited_for,
        deal_taken_over=seat.deal_taken_over,
        excuse=seat.excuse,
        offers_pause=seat.offers_pause,
        wants_a_touch=presence.wants_a_touch(seat),
        covered_in=_seconds_to(timers.covered_from(table, seat)),
        claimable_in=_seconds_to(timers.claimable_from(table, seat)),
    )


def _seconds_to(time: datetime | None) -> int | None:
    return max(0, math.ceil((time - timezone.now()).total_seconds())) if time else None
