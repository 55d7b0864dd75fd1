"""Checking a game that a device has sent. Nothing in it is trusted."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidationError

from games.bots.levels import LEVELS, VERSIONS
from games.engine.cards import NotationError
from games.engine.deal import HASH, SEED
from games.engine.errors import Refusal
from games.engine.muggins import BEST_HAND
from games.engine.rules import RULES
from games.gamelog.acts import extend
from games.gamelog.entries import Act, Entry, entry_for, move_in
from games.gamelog.state import GameState
from games.shapes import Shape
from offline.device.log import PLAYER, Beginning, computers_move
from offline.limits import LARGEST_GAME, MOST_ENTRIES

_MOVES = (Act.DISCARD, Act.PLAY, Act.GO, Act.CLAIM, Act.ACCEPT, Act.MUGGINS)
_WITH_NO_VALUE = (Act.READY, Act.HINT, Act.UNDO, Act.BOARD_POSITION, Act.RESIGN)
_SEEDING = {Act.COMMIT: HASH, Act.RECOMMIT: HASH, Act.OPEN: SEED}

Short = Annotated[str, StringConstraints(max_length=100)]


class Unacceptable(Exception):
    """It says why, in a sentence."""


class Sent(Shape):
    format: Literal["fifteen-two-offline/1"]
    id: str = Field(pattern="^[a-z0-9]{20}$")
    rules: Short
    level: Short
    muggins: bool
    master: str = Field(pattern=f"^{HASH.pattern}$")
    log: list[tuple[Act, int, Short, Short]]
    counts: list[tuple[int, bool, Annotated[int, Field(ge=0, le=BEST_HAND)]]]
    started: int  # in milliseconds since 1970, by the device's clock
    moved: int

    @property
    def beginning(self) -> Beginning:
        return Beginning(self.rules, self.level, self.muggins, self.master)

    @property
    def entries(self) -> list[Entry]:
        return [Entry(*row) for row in self.log]


def read(body: bytes) -> Sent:
    """Raises `Unacceptable`."""
    if len(body) > LARGEST_GAME:
        raise Unacceptable(f"It is over {LARGEST_GAME // 1000} KB, which is the limit.")
    try:
        sent = Sent.model_validate_json(body)
    except ValidationError as invalid:
        where = ".".join(map(str, invalid.errors()[0]["loc"]))[:40]
        raise Unacceptable(f"It is damaged{f', in its {where}' * bool(where)}.") from None
    if max(len(sent.log), len(sent.counts)) > MOST_ENTRIES:
        raise Unacceptable(f"It has over {MOST_ENTRIES:,} moves, which is the limit.")
    form, level = RULES.get(sent.rules), LEVELS.get(sent.level)
    if not (form and level) or (sent.muggins and form.seats > 2):
        raise Unacceptable("It is of a kind of game that this site doesn’t have.")
    return sent


def why_not(sent: Sent) -> str:
    """Empty if it replays to its end, with every one of the computer's moves its own."""
    state = sent.beginning.state
    for number, entry in enumerate(sent.entries, start=1):
        try:
            if not _could_be(sent.level, state, entry):
                whose = "you could" if entry.seat == PLAYER else "the computer would"
                return f"Its move {number} is not one that {whose} have made."
            state = extend(state, entry)
        except (NotationError, Refusal, ValueError):
            return f"Its move {number} is against the rules."
    return "" if state.result else "It isn’t finished."


def _could_be(level: str, state: GameState, entry: Entry) -> bool:
    if entry.seat != PLAYER:
        version = VERSIONS.get(entry.by)
        if not (version and version.name == level and entry.seat in state.to_move):
            return False
        return entry == computers_move(version, state, entry.actor)
    if entry.act in _MOVES:  # It must be written as we would write it.
        return entry == entry_for(move_in(entry))
    if entry.act in _SEEDING:
        return not entry.by and bool(_SEEDING[entry.act].fullmatch(entry.value))
    return entry.act in _WITH_NO_VALUE and entry == Entry(entry.act, PLAYER)
