"""The lines of a game's log."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from games.engine.cards import codes, parse_card, parse_cards
from games.engine.moves import Accept, Claim, Discard, Go, Move, Muggins, Play
from games.engine.muggins import as_meant

__all__ = ["Act", "Entry", "entry_for", "move_in"]


class Act(StrEnum):
    """What an entry records. These values are stored, so they never change."""

    HOUSE = "house"  # value: the master
    SOLO = "solo"  # the game is a single hand
    OFFLINE = "offline"  # the player's own device is the house
    REPEATED = "repeated"  # its seeds are another game's too
    WITH_MUGGINS = "with_muggins"
    FIRST_DEALER = "first_dealer"  # a match has settled it, so there is no cut
    SIT = "sit"  # value: a bot's level, or nothing for a person
    COMMIT = "commit"  # value: the hash of the seat's seed
    RECOMMIT = "recommit"  # value: the hash of a seed that replaces a lost one
    OPEN = "open"  # value: the seed
    RESEED = "reseed"  # value: a new master; with a seat, that seat alone gives a seed
    LAPSE = "lapse"  # the new seeds were not opened in time
    DISCARD = "discard"  # value: the cards
    PLAY = "play"  # value: the card
    GO = "go"
    CLAIM = "claim"  # value: the total
    ACCEPT = "accept"
    MUGGINS = "muggins"  # value: the total
    READY = "ready"
    HINT = "hint"
    UNDO = "undo"
    REPLAY = "replay"  # the player has seen this deal before
    BOARD_POSITION = "board_position"  # the player is shown it, in this hand
    PAUSE = "pause"
    RESUME = "resume"
    RESIGN = "resign"  # with over two seats, the computer plays on in that one
    TAKE = "take"  # the seat takes the game from an absent opponent
    ABORT = "abort"  # value: a `Why`, if a browser did it by itself; or see `starting_without`
    HALT = "halt"  # an operator closes the table, and aborts the game if it is going
    EXPIRE = "expire"  # with a seat, that seat would wait no longer
    REMATCH = "rematch"
    WITHDRAW = "withdraw"  # the seat no longer asks for a rematch


class Why(StrEnum):
    """Why a browser would not go on with its seed. These values are stored too."""

    AFRESH = "afresh"  # it hasn't the seed, which another device made, so a new game follows
    ALTERED = "altered"  # the commitments are not those that it pinned


@dataclass(frozen=True, slots=True)
class Entry:
    act: Act
    seat: int | None = None
    value: str = ""
    by: str = ""  # the signature of the bot that did it, if one did

    @property
    def actor(self) -> int:
        """The seat, for an act that must have one."""
        assert self.seat is not None
        return self.seat


def stored_entry(act: str, seat: int | None, value: str, by: str) -> Entry:
    return Entry(Act(act), seat, value, by)


def starting_without(seat: int, absent: Iterable[int]) -> Entry:
    """The seat calls a game off, so that another can start with the house bot for the absent."""
    return Entry(Act.ABORT, seat, " ".join(["without", *map(str, absent)]))


def left_out_by(entry: Entry) -> frozenset[int]:
    """
    >>> sorted(left_out_by(starting_without(0, [1, 3])))
    [1, 3]
    """
    return frozenset(map(int, entry.value.split()[1:]))


def entry_for(move: Move, by: str = "") -> Entry:
    match move:
        case Discard(seat, cards):
            return Entry(Act.DISCARD, seat, " ".join(codes(cards)), by)
        case Play(seat, card):
            return Entry(Act.PLAY, seat, str(card), by)
        case Go(seat):
            return Entry(Act.GO, seat, by=by)
        case Claim(seat, total):
            return Entry(Act.CLAIM, seat, str(as_meant(total)), by)
        case Accept(seat):
            return Entry(Act.ACCEPT, seat, by=by)
        case Muggins(seat, total):
            return Entry(Act.MUGGINS, seat, str(total), by)


def move_in(entry: Entry) -> Move:
    match entry.act:
        case Act.DISCARD:
            return Discard(entry.actor, parse_cards(entry.value))
        case Act.PLAY:
            return Play(entry.actor, parse_card(entry.value))
        case Act.CLAIM:
            return Claim(entry.actor, int(entry.value))
        case Act.ACCEPT:
            return Accept(entry.actor)
        case Act.MUGGINS:
            return Muggins(entry.actor, int(entry.value))
    return Go(entry.actor)
