"""What a device and the site agree that an offline game is: a set-up, and a log."""

from dataclasses import dataclass, replace

from games import formats
from games.bots.levels import LEVELS, Level
from games.bots.seat import bot_move, random_value
from games.engine.rules import RULES
from games.engine.view import seat_view
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.state import GameState

OFFLINE = formats.register(replace(formats.COMPUTER, name="offline", offline=True, rematches=False))
PLAYER = 0  # their seat

Row = tuple[str, int | None, str, str]  # an entry, as JSON has it
Count = tuple[int, bool, int]  # a hand's number, whether it was the crib, and the total they gave


@dataclass(frozen=True, slots=True)
class Beginning:
    rules: str
    level: str
    muggins: bool
    master: str

    @property
    def state(self) -> GameState:
        """With everyone seated. A device's log goes on from here."""
        form = RULES[self.rules]
        options = [Entry(Act.OFFLINE), *[Entry(Act.WITH_MUGGINS)] * self.muggins]
        seats = [Entry(Act.SIT, seat, self.level if seat else "") for seat in range(form.seats)]
        return rebuild(GameState(form), [Entry(Act.HOUSE, value=self.master), *options, *seats])

    @property
    def computer(self) -> Level:
        return LEVELS[self.level]


def row_of(entry: Entry) -> Row:
    return entry.act.value, entry.seat, entry.value, entry.by


def computers_move(level: Level, state: GameState, seat: int) -> Entry:
    hand = state.hands[-1]
    view = seat_view(hand.state, seat)
    move = bot_move(level, view, random_value(view, hand.seed, hand.mix))
    return entry_for(move, by=level.signature)
