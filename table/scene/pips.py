"""Where the pips lie on each rank, in a square of 100."""

from dataclasses import dataclass

from games.engine.cards import JACK, PACK, SUITS

_SIDES = (24, 76)
_CORNERS = [(x, y) for y in (18, 82) for x in _SIDES]
_SIX = [*_CORNERS, *((x, 50) for x in _SIDES)]
_WIDE_SIX = [(x, y) for y in (18, 50, 82) for x in (16, 84)]
_CENTRES = {
    1: [(50, 50)],
    2: [(50, 22), (50, 78)],
    3: [(50, 17), (50, 50), (50, 83)],
    4: _CORNERS,
    5: [*_CORNERS, (50, 50)],
    6: _SIX,
    7: [*_WIDE_SIX, (50, 34)],
    8: [*_WIDE_SIX, (50, 34), (50, 66)],
    9: [*((x, y) for y in (12, 37, 63, 88) for x in (18, 82)), (50, 50)],
    10: [*((x, y) for y in (12, 37, 63, 88) for x in (18, 82)), (50, 26), (50, 74)],
}
_WIDTHS = {1: 72, 2: 40, 4: 36, 5: 34, 9: 25, 10: 25}


@dataclass(frozen=True, slots=True)
class Pips:
    card: str
    suit: str
    width: int
    corners: tuple[tuple[int, int], ...]


def _pips(card: str, suit: str, number: int) -> Pips:
    width = _WIDTHS.get(number, 31)
    corners = tuple((x - width // 2, y - width // 2) for x, y in _CENTRES[number])
    return Pips(card, suit, width, corners)


EVERY_CARDS_PIPS = tuple(
    _pips(str(card), SUITS[card.suit], card.rank + 1) for card in PACK if card.rank < JACK
)
