"""The kinds of game. Shared code asks a game's `Format` what to do, and never which it is.

A new kind is a `Format`, given to `register` by the package that starts such games.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from games.gamelog.view import TableView
from games.time_limits import (
    DESERTED_GAME_LASTS,
    IDLE_GAME_LASTS,
    SEEDS_WITHIN,
    SLOW_GAME_LASTS,
    TURN_CLOCK,
    UNJOINED_ROOM_LASTS,
)

__all__ = ["FORMATS", "Format", "register"]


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

    single_hand: bool = False
    from_the_queue: bool = False
    rated: bool = False  # unless its host or the daily limit says otherwise
    reviewed: bool = True
    on_record: bool = True  # in its players' statistics
    rematches: bool = True
    title: str = ""  # in a list of games, in place of the opponent's name
    series: Series | None = None

    assistance: bool = False  # Hint and Undo
    talk: bool = False
    pauses: bool = False  # Pause, and Wait for them

    chosen_deals: bool = False  # and so not fair ones
    guide: Callable[[TableView], str] | None = None  # what to tell a seat at this moment
    own_count_from: int | None = None  # the hand from which everyone counts for themselves

    house_bot: bool = False  # plays for whoever is away; then the game, or the deal, can be taken
    waits_if_all_left: bool = False  # for all of them, and not only for the first one back
    turn_clock: timedelta | None = None
    first_seeds_within: timedelta | None = None

    lasts_idle: timedelta | None = IDLE_GAME_LASTS  # with no move, once it is dealt
    lasts_deserted: timedelta | None = None  # with nobody there
    lasts_unjoined: timedelta = UNJOINED_ROOM_LASTS

    own_words: bool = False  # in its talk, besides the set phrases
    watchers: bool = False
    # Its players needn't be there together: each is told of their turn, and asked only for choices.
    slow: bool = False
    may_become_slow: bool = False


FORMATS: dict[str, Format] = {}


def register(kind: Format) -> Format:
    FORMATS[kind.name] = kind
    return kind


COMPUTER = register(Format("computer", assistance=True, lasts_idle=None))
PRACTICE = register(replace(COMPUTER, name="practice", single_hand=True, rematches=False))
DAILY = register(replace(PRACTICE, name="daily"))
FRIENDS = register(
    Format(
        "friends",
        rated=True,
        talk=True,
        own_words=True,
        watchers=True,
        pauses=True,
        house_bot=True,
        waits_if_all_left=True,
        may_become_slow=True,
    )
)
SLOW = register(
    Format(
        "slow",
        slow=True,
        talk=True,
        own_words=True,
        watchers=True,
        lasts_idle=SLOW_GAME_LASTS,
        lasts_unjoined=SLOW_GAME_LASTS,
    )
)
STRANGERS = register(
    Format(
        "strangers",
        from_the_queue=True,
        rated=True,
        talk=True,
        house_bot=True,
        turn_clock=TURN_CLOCK,
        first_seeds_within=SEEDS_WITHIN,
        lasts_deserted=DESERTED_GAME_LASTS,
    )
)


def named_where(holds: Callable[[Format], object]) -> list[str]:
    """For a query."""
    return [name for name, kind in FORMATS.items() if holds(kind)]


def off_record() -> list[str]:
    return named_where(lambda kind: not kind.on_record)
