"""What Expert has learned by playing itself. A role is 0 for the non-dealer, 1 for the dealer."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from games.bots.rank_sets import Array
from games.engine.pegging import COUNT_LIMIT
from games.engine.rules import STANDARD

SHIPPED = Path(__file__).with_name("tables.npz")
LEARNED_FOR = STANDARD

PONE, DEALER = ROLES = (0, 1)
MOST_PEGGED = 16  # in one hand by one player; the rare hand with more is taken for this
POINT = 256  # `Pegging.future` is in whole 256ths, so that the policy is the same on any machine
OVER = COUNT_LIMIT + 1  # stands for every count past the limit
COUNT_POINTS = 2 * np.isin(np.arange(OVER + 1), (15, COUNT_LIMIT))
NEAR = 16  # holes to go, for any side: from here a game is near the end
ALONE = 0  # the context of a card laid when the other player can't answer


@dataclass(frozen=True, slots=True)
class Pegging:
    """A tail is as much of the end of a count as can still make a pair or a run; 0 is none."""

    tail_after: Array  # by tail and rank laid
    tail_points: Array  # likewise: for pairs and runs
    context: Array  # likewise: what sort of opening the card leaves
    future: Array  # net points to come, by their cards left, context, new count, rank, set kept


@dataclass(frozen=True, slots=True)
class Habits:
    """How much likelier than chance a player is to hold something; by role and set of ranks."""

    throws: Array
    keeps: Array  # when they are not a flush
    flushes: Array


@dataclass(frozen=True, slots=True)
class Prospects:
    """What a discard brings, by role and set of ranks."""

    crib: Array  # thrown: the crib's mean from ranks alone, by starter's rank
    net_pegging: Array  # kept
    pegged: Array  # kept: the chance of each [non-dealer's, dealer's] points in the play
    pone_first: Array  # kept, by the two needs: the non-dealer's share of plays where both are met


@dataclass(frozen=True, slots=True)
class Board:
    wins: Array  # the dealer's chance before a deal, by non-dealer's and dealer's score
    mean_deal: Array  # by role: the mean worth of six cards


@dataclass(frozen=True, slots=True)
class Tables:
    pegging: Pegging
    habits: Habits
    prospects: Prospects
    board: Board


_Part = TypeVar("_Part", Pegging, Habits, Prospects, Board)


@cache
def tables(path: Path = SHIPPED) -> Tables:
    with np.load(path, allow_pickle=False) as stored:
        parts: list[Any] = [Pegging, Habits, Prospects, Board]
        return Tables(*(parts_of(part, stored) for part in parts))


def parts_of(kind: type[_Part], stored: Mapping[str, Array]) -> _Part:
    return kind(*(stored[each.name] for each in fields(kind)))


def arrays_of(*parts: Pegging | Habits | Prospects | Board) -> dict[str, Array]:
    return {each.name: getattr(part, each.name) for part in parts for each in fields(part)}


def save(arrays: Mapping[str, Array], path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
