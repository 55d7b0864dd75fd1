"""Scoring the play: what the newest card of a count earns."""

from games.engine.cards import Cards, total_value
from games.engine.items import Item, Items, Kind
from games.engine.show import SHORTEST_RUN, is_run

__all__ = ["peg_items"]

COUNT_LIMIT = 31


def peg_items(sequence: Cards) -> Items:
    """What the last card of `sequence` scores, leaving aside go and last card.

    >>> from games.engine.cards import parse_cards
    >>> [(str(item.kind), item.points) for item in peg_items(parse_cards("4C 6D 5H"))]
    [('fifteen', 2), ('run', 3)]
    """
    items = []
    count = total_value(sequence)
    if count == 15:
        items.append(Item(Kind.FIFTEEN, sequence, 2))
    if count == COUNT_LIMIT:
        items.append(Item(Kind.THIRTY_ONE, sequence, 2))
    if (alike := _alike(sequence)) > 1:
        items.append(Item(Kind.PAIR, sequence[-alike:], alike * (alike - 1)))
    if length := run_length(sequence):
        items.append(Item(Kind.RUN, sequence[-length:], length))
    return tuple(items)


def run_length(sequence: Cards) -> int:
    """How long a run the last card makes with those just before it; 0 for none.

    >>> from games.engine.cards import parse_cards
    >>> run_length(parse_cards("9S 2C 4D 3H"))
    3
    """
    lengths = range(len(sequence), SHORTEST_RUN - 1, -1)
    return next((length for length in lengths if is_run(sequence[-length:])), 0)


def fitting(hand: Cards, sequence: Cards) -> Cards:
    """The cards of `hand` that can be laid without passing 31."""
    room = COUNT_LIMIT - total_value(sequence)
    return tuple(card for card in hand if card.value <= room)


def _alike(sequence: Cards) -> int:
    """How many cards of one rank end the sequence."""
    alike = 0
    for card in reversed(sequence):
        if card.rank != sequence[-1].rank:
            break
        alike += 1
    return alike
