"""Distilling version 1's search into a table: what it makes of every choice that it meets.

It searches from the opening lead with every keep, and from every lead to every keep, for points.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from games.bots.cores import on_every_core
from games.bots.expert import belief, playing, policy
from games.bots.expert.distilled import CERTAIN, FURTHEST, Distilled
from games.bots.expert.search import Lines, Search
from games.bots.expert.styles import OF_VERSION_1
from games.bots.expert.tables import POINT, Pegging, tables
from games.bots.observation import Observation
from games.bots.rank_sets import FULL_PACK, KEEPS, SETS, SIZE, Array, unseen_grid
from games.bots.training.deals import keep_weights
from games.engine.cards import Card

BATCHES = 20
_GRAIN = 4  # of a gain, in 256ths of a point; finer would only swell the file


class _Tally:
    """Weighted sums, with a row for each cell that the pegging table has learned."""

    def __init__(self, pegging: Pegging) -> None:
        self.cells = np.flatnonzero(pegging.future)
        self.row = np.full(pegging.future.size, -1, np.int32)
        self.row[self.cells] = np.arange(len(self.cells))
        self.gain = np.zeros(len(self.cells))
        self.pegged = np.zeros((len(self.cells), 2, FURTHEST + 1))

    def add(self, cells: Array, weight: Array, gain: Array, pegged: Sequence[Array]) -> None:
        rows = self.row[cells]
        weight = weight * (rows >= 0)
        np.add.at(self.gain, rows, weight * gain)
        for whose, points in enumerate(pegged):
            places = (2 * rows + whose) * (FURTHEST + 1) + np.minimum(points, FURTHEST)
            np.add.at(self.pegged.reshape(-1), places, weight)


class _Watched(Search):
    """A search that tallies each of its own choices."""

    tally: _Tally

    def ends(self, lines: Lines) -> Array:
        return np.vstack([super().ends(lines), lines.their_score])

    def best_for_all_alike(self, lines: Lines, choosing: Array, ends: Array) -> Array:
        best = super().best_for_all_alike(lines, choosing, ends)
        lines = lines.pick(choosing)
        found = policy.choices(
            self.pegging,
            lines.mine,
            tail=lines.tail,
            count=lines.count,
            alone=lines.alone | (lines.theirs == 0),
            left=SIZE[lines.theirs],
        )
        legal = found.legal
        _, lead, their_score = ends.transpose(0, 2, 1)[:, : len(legal)].astype(np.intp)
        by_search = POINT * (lead - lead[best, np.arange(len(best))])
        by_table = self.pegging.future.take(found.cells) + POINT * found.points
        by_table -= np.where(legal, by_table, by_table[0]).max(axis=0)
        own = lead + their_score - lines.my_score - found.points
        self.tally.add(
            found.cells[legal],
            (self.chance[lines.world] * legal)[legal],
            (by_search - by_table)[legal],
            (own[legal], (their_score - lines.their_score)[legal]),
        )
        return best


def distil(keeps: Array = KEEPS, stepped: Callable[[], object] = lambda: None) -> Distilled:
    """`stepped` is called `BATCHES` times."""
    tally = _Tally(tables().pegging)
    for gain, pegged in on_every_core(_search_with, np.array_split(keeps, BATCHES)):
        tally.gain += gain
        tally.pegged += pegged
        stepped()

    weight = tally.pegged[:, 0].sum(axis=1)
    met = weight > 0
    gain = _GRAIN * np.round(tally.gain[met] / weight[met] / _GRAIN)
    at_least = np.flip(np.flip(tally.pegged[met], 2).cumsum(axis=2), 2) / weight[met, None, None]
    reach = np.pad(np.round(CERTAIN * at_least), [(0, 1), (0, 0), (0, 1)])
    reach[-1, :, 0] = CERTAIN
    cells = np.append(tally.cells[met], len(tally.row))
    return Distilled(
        cells.astype(np.int32), np.append(gain, 0).astype(np.int16), reach.astype(np.uint8)
    )


def _search_with(keeps: Array) -> tuple[Array, Array]:
    learned = tables()
    tally = _Tally(learned.pegging)
    how_often = [keep_weights(learned.habits, role, FULL_PACK) for role in (0, 1)]
    for keep in keeps:
        for seen in _first_turns(keep):
            unseen = unseen_grid((*seen.hand, *seen.sequence))
            believed = belief.in_the_play(learned, seen, unseen, OF_VERSION_1)
            chance = believed.chance * how_often[seen.dealer][keep - KEEPS[0]]
            search = _Watched(learned.pegging, chance, lambda lines: np.zeros(len(lines.world)))
            search.tally = tally
            search.best(playing.first_lines(learned, seen, believed))
    return tally.gain, tally.pegged


def _first_turns(keep: int) -> Iterator[Observation]:
    """As the non-dealer, and as the dealer after each lead. Suits only keep the cards apart."""
    ranks = SETS[keep]
    hand = tuple(Card(rank, ranks[:place].count(rank)) for place, rank in enumerate(ranks))
    yield (seen := Observation("play", hand, dealer=False, scores=(0, 0), random=""))
    for rank, copies in enumerate(FULL_PACK):
        if ranks.count(rank) < copies:
            lead = Card(rank, ranks.count(rank))
            yield replace(seen, dealer=True, plays=(("them", lead),), sequence=(lead,))
