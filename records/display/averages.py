"""A player's average hand, crib and play, beside Expert's or a friend's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.bots.ladder import EXPERTS_AVERAGES

_LABELS = {
    "hand_as_dealer": "Hand, as dealer",
    "hand_as_non_dealer": "Hand, as non-dealer",
    "own_crib": "Crib",
    "play_as_dealer": "Pegging, as dealer",
    "play_as_non_dealer": "Pegging, as non-dealer",
}


@dataclass(frozen=True, slots=True)
class Pair:
    label: str
    mine: float
    experts: float
    longest: float  # of all the bars


def beside_experts(mine: Mapping[str, float | None]) -> list[Pair]:
    both = [
        (label, average, getattr(EXPERTS_AVERAGES, name))
        for name, label in _LABELS.items()
        if (average := mine[name]) is not None
    ]
    longest = max((max(each[1:]) for each in both), default=0)
    return [Pair(*each, longest) for each in both]


def side_by_side(
    players: Sequence[Mapping[str, float | None]],
) -> list[tuple[str, list[float | None]]]:
    return [(label, [each[name] for each in players]) for name, label in _LABELS.items()]
