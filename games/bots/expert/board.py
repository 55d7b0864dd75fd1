"""From points to the chance of winning. Scores are the non-dealer's, then the dealer's."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from games.bots.expert.tables import LEARNED_FOR, MOST_PEGGED, Tables
from games.bots.rank_sets import Array
from games.engine.rules import Rules

TARGET = LEARNED_FOR.target


def by_holes_to_go(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """The same position on the board that the tables were learned for.

    >>> from games.engine.rules import SHORT
    >>> by_holes_to_go((0, 58), SHORT)
    (60, 118)
    """
    if not rules.has_standard_deal:
        raise ValueError(f"Expert's tables are not for {rules.name}")
    return tuple(score + TARGET - rules.target for score in scores)


def after_the_show(learned: Tables, scores: tuple[int, int], shape: tuple[int, int]) -> Array:
    """The non-dealer's chance, by the points that each adds, where the non-dealer counts first."""
    chances = np.zeros(shape)
    # The deal passes, so today's non-dealer is the table's dealer.
    on_board = learned.board.wins.T[scores[0] :, scores[1] :][: shape[0], : shape[1]]
    chances[: on_board.shape[0], : on_board.shape[1]] = on_board
    chances[TARGET - scores[0] :] = 1
    return chances


def before_the_play(
    learned: Tables,
    scores: tuple[int, int],
    role: int,
    keeps: Array,
    shape: tuple[int, int],
) -> Array:
    """The non-dealer's chance, by the keep of `role` and the points that each will show."""
    if scores[1] >= TARGET:  # by his heels
        return np.zeros((len(keeps), *shape))
    shown = after_the_show(learned, scores, (shape[0] + MOST_PEGGED, shape[1] + MOST_PEGGED))
    return with_the_pegging(learned, scores, role, keeps, shown)


def with_the_pegging(
    learned: Tables, scores: tuple[int, int], role: int, keeps: Array, shown: Array
) -> Array:
    """Likewise, from chances `shown` by the points that each adds, pegged and shown together."""
    pegged = learned.prospects.pegged[role, keeps].astype(float)
    pegged /= pegged.sum(axis=(1, 2), keepdims=True)

    needs = TARGET - scores[0], TARGET - scores[1]
    pone_out = pegged[:, needs[0] :, : needs[1]].sum(axis=(1, 2))
    if max(needs) <= MOST_PEGGED:
        both_out = pegged[:, needs[0] :, needs[1] :].sum(axis=(1, 2))
        pone_out += both_out * learned.prospects.pone_first[role, keeps, needs[0], needs[1]]

    goes_on = pegged[:, : needs[0], : needs[1]]
    shape = shown.shape[0] - MOST_PEGGED, shown.shape[1] - MOST_PEGGED
    windows = sliding_window_view(shown, shape)[: needs[0], : needs[1]]
    chances: Array = np.tensordot(goes_on, windows) + pone_out[:, None, None]
    return chances
