"""The kinds of game. Shared code asks a game's `Format` what to do, and never which it is.

A new kind is a `Format`, given to `register` by the package that starts such games.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from games.engine.rules import STANDARD
from games.gamelog.view import TableView
from games.time_limits import (
    DESERTED_GAME_LASTS,
    IDLE_GAME_LASTS,
    SEEDS_WITHIN,
    SLOW_GAME_LASTS,
    TURN_CLOCK,
    UNDEALT_GAME_LASTS,
    UNJOINED_ROOM_LASTS,
)

__all__ = ["FORMATS", "Absence", "Coaching", "Company", "Format", "Record", "Timing", "register"]

RATED_FORM = STANDARD


@dataclass(frozen=True, slots=True)
class Timing:
    """How long its players have, and whether they must be there together."""

    label: str = ""  # such as "Slow", beside its name
    turn_clock: timedelta | None = None
    first_seeds_within: timedelta | None = None
    lasts_unjoined: timedelta = UNJOINED_ROOM_LASTS
    lasts_idle: timedelta | None = IDLE_GAME_LASTS  # with no move, once it is dealt
    seeds_apart: bool = False  # each player adds theirs whenever they next look in
    calls_to_turns: bool = False  # does whatever is no choice, and notifies whoever must choose
    may_become_slow: bool = False

    @property
    def lasts_undealt(self) -> timedelta:
        return max(UNDEALT_GAME_LASTS, self.lasts_unjoined)


@dataclass(frozen=True, slots=True)
class Absence:
    """What happens while a player is away. By default, the game just waits."""

    house_bot: bool = False  # plays for them; then the game, or the deal, can be taken
    forgiving: bool = False  # the others may pause or wait, and if all left it waits for all
    lasts_deserted: timedelta | None = None  # with nobody there


@dataclass(frozen=True, slots=True)
class Company:
    """What may be said at its table, and who may look on."""

    phrases: bool = False
    own_words: bool = False
    watchers: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    """What is kept of it."""

    rated: bool = False  # unless its host or the daily limit says otherwise
    reviewed: bool = True
    in_statistics: bool = True
    title: str = ""  # in a list of games, in place of the opponent's name


@dataclass(frozen=True, slots=True)
class Coaching:
    """The help that a player gets."""

    assistance: bool = False  # Hint and Undo
    chosen_deals: bool = False  # and so not fair ones
    guide: Callable[[TableView], str] | None = None  # what to tell a seat at this moment
    own_count_from: int | None = None  # a hand's number

    def asks_for_own_count(self, hand: int) -> bool:
        return self.own_count_from is not None and hand >= self.own_count_from


@dataclass(frozen=True, slots=True)
class Series:
    """For games that another app arranges, one after another."""

    arranger: str  # who chose whether they are rated
    if_absent: str  # what follows if someone doesn't sit down
    prompt: str  # once a game is over
    next_game: str  # a named route, which takes a game's id


@dataclass(frozen=True, slots=True)
class Format:
    name: str  # stored with each game
    timing: Timing = Timing()
    absence: Absence = Absence()
    company: Company = Company()
    record: Record = Record()
    coaching: Coaching = Coaching()
    series: Series | None = None
    single_hand: bool = False
    from_the_queue: bool = False
    offline: bool = False  # dealt by its player's own device, and stored only once it is over
    repeated: bool = False  # its deals are another game's too, so its player gives no seed
    rematches: bool = True

    def may_be_rated(self, form: str) -> bool:
        """
        >>> [FRIENDS.may_be_rated(RATED_FORM.name), SLOW.may_be_rated(RATED_FORM.name)]
        [True, False]
        """
        return self.record.rated and form == RATED_FORM.name


FORMATS: dict[str, Format] = {}


def register(kind: Format) -> Format:
    FORMATS[kind.name] = kind
    return kind


AMONG_FRIENDS = Company(phrases=True, own_words=True, watchers=True)

COMPUTER = register(Format("computer", Timing(lasts_idle=None), coaching=Coaching(assistance=True)))
PRACTICE = register(replace(COMPUTER, name="practice", single_hand=True, rematches=False))
DAILY = register(replace(PRACTICE, name="daily"))
FRIENDS = register(
    Format(
        "friends",
        Timing(may_become_slow=True),
        Absence(house_bot=True, forgiving=True),
        AMONG_FRIENDS,
        Record(rated=True),
    )
)
SLOW = register(
    Format(
        "slow",
        Timing(
            label="Slow",
            lasts_unjoined=SLOW_GAME_LASTS,
            lasts_idle=SLOW_GAME_LASTS,
            seeds_apart=True,
            calls_to_turns=True,
        ),
        company=AMONG_FRIENDS,
    )
)
STRANGERS = register(
    Format(
        "strangers",
        Timing(turn_clock=TURN_CLOCK, first_seeds_within=SEEDS_WITHIN),
        Absence(house_bot=True, lasts_deserted=DESERTED_GAME_LASTS),
        Company(phrases=True),
        Record(rated=True),
        from_the_queue=True,
    )
)


def named_where(holds: Callable[[Format], object]) -> list[str]:
    """For a query."""
    return [name for name, kind in FORMATS.items() if holds(kind)]


def off_record() -> list[str]:
    return named_where(lambda kind: not kind.record.in_statistics)
