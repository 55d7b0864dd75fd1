"""Count it yourself: the show stops at each of the player's hands until they give its total."""

from collections import Counter

from games.calls.speech import listed, spoken
from games.controls import Control
from games.engine.events import Shown
from games.engine.items import Kind, points_of
from games.engine.view import seat_view
from games.gamelog.earlier import before_each_count
from games.gamelog.entries import Act
from games.gamelog.state import GameState

# The game may be over behind a count, so these are withheld behind every count.
WOULD_GIVE_AWAY_THE_END = {Act.RESIGN, Act.PAUSE, Act.REMATCH, Act.WITHDRAW, Control.DECLINE}
_NAMES = {Kind.NOB: "his nob", Kind.FLUSH: "the flush"}


def held_back(state: GameState, seat: int, said: dict[bool, int]) -> GameState:
    """The game just before the first show that this seat has yet to count, if there is one."""
    for then in before_each_count(state):
        mine = seat_view(then.hands[-1].state, seat).to_count
        if mine and mine.counted and mine.crib not in said:
            return then
    return state


def feedback(shown: Shown, said: int) -> str:
    missed = points_of(shown.items) - said
    if missed == 0:
        return f"You said {said}: right."
    if missed < 0:
        return f"You said {said}: {-missed} too many."
    # A total can't say which cards were missed, only which kinds of score would make up the gap.
    suspects = [
        _NAMES.get(kind) or (f"a {kind}" if missed == each else f"{spoken(missed // each)} {kind}s")
        for (kind, each), there_are in Counter((i.kind, i.points) for i in shown.items).items()
        if missed % each == 0 and missed // each <= there_are
    ]
    advice = f"Was it {listed(suspects, last=' or ')}?" if suspects else "Here is all of it."
    return f"You said {said}, and missed {missed}. {advice}"
