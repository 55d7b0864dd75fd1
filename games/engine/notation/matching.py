"""Which of a hand's cards are meant by some that were typed again, with or without their suits."""

from collections import Counter
from collections.abc import Sequence

from games.engine.cards import JACK, RANK_NAMES, NotationError
from games.engine.notation.typed import Typed


def places_of(
    wanted: Sequence[Typed], hand: Sequence[Typed], order: Sequence[int] | None = None
) -> list[int]:
    """Where in the hand each is, of those that are. Of equals, the first in `order` is taken.

    >>> places_of([Typed(4), Typed(4, 2)], [Typed(4, 2), Typed(4, 0)])
    [1, 0]
    """
    order, found = range(len(hand)) if order is None else order, dict[int, int]()
    # A card with a suit has less choice, so it chooses first.
    for at, card in sorted(enumerate(wanted), key=lambda each: each[1].suit is None):
        left = [n for n in order if n not in found.values() and hand[n].rank == card.rank]
        alike = [n for n in left if hand[n] == card]
        if places := alike or [n for n in left if None in (hand[n].suit, card.suit)]:
            found[at] = places[0]
    return [found[at] for at in sorted(found)]


def refuse_an_unsure_discard(thrown: Sequence[Typed], dealt: Sequence[Typed]) -> None:
    """Which of two eights was thrown matters when one of them is part of a flush."""
    kept = len(dealt) - len(thrown)
    of_suit = Counter(card.suit for card in dealt)
    for card in thrown:
        choices = [each for each in dealt if each.rank == card.rank]
        is_a_choice = len(choices) > sum(each.rank == card.rank for each in thrown)
        matters = card.rank == JACK or any(of_suit[each.suit] >= kept for each in choices)
        if card.suit is None and card not in choices and is_a_choice and matters:
            raise NotationError(
                f"it matters which {RANK_NAMES[card.rank]} you threw; give its suit"
            )
