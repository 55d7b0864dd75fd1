"""From a game on the device to the plain values that `table.scene` draws."""

from functools import lru_cache

from games.bots.observation import observe
from games.engine.view import seat_view
from games.gamelog.view import TableView, table_view
from games.review.hints import hint_for
from offline.device.game import Game
from offline.device.log import OFFLINE, PLAYER
from table.scene.scene import Scene, Sitter, computer_in

_hint_for = lru_cache(maxsize=1)(hint_for)  # A table is drawn again at each change of a setting.


def scene_of(
    game: Game, game_id: str, name: str, sequel: str | None = None, before: TableView | None = None
) -> Scene:
    state, hint = game.state, None
    if PLAYER in state.to_move and state.hands[-1].is_hinted:
        hint = _hint_for(observe(seat_view(state.hands[-1].state, PLAYER), random=""))
    computers = (
        computer_in(state.rules, seat, game.beginning.level) for seat in sorted(state.bots)
    )
    return Scene(
        table_view(game.as_seen, PLAYER, before),
        game_id,
        (Sitter(name), *computers),
        OFFLINE,
        allowed=game.allowed,
        next_game_id=sequel,
        unsaved=True,
        hint=hint,
        to_count=game.to_count,
        totals_said=game.totals_said or {},
        wants_board_position=game.wants_board_position,
    )
