"""Every hand there is, through the scorer that awards points. It needs no database."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement, islice, product

from games.calls.show import count_lines
from games.engine import show
from games.engine.cards import JACK, PACK, RANKS, SUITS, Card, Cards, without
from games.engine.items import points_of

__all__ = ["SHARDS", "Findings", "examine", "judge"]

SHARDS = 24
BEST = 29
COMBINATIONS = 12_994_800
THREE_CARD_COMBINATIONS = 1_082_900
MOST_PROBLEMS = 20

# How many combinations make each total from 0 to 29, by an independent count.
KNOWN = {
    "hand": (
        1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224,
        388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0,
        8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
    ),
    "crib": (
        1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368,
        378240, 43880, 310956, 16548, 88132, 9072, 57288, 11196, 2264, 0,
        7828, 2472, 444, 356, 3680, 0, 0, 0, 76, 4,
    ),
}  # fmt: skip
# The same for the three-card hands of five-card cribbage, whose crib is as any other.
KNOWN_THREE_CARD = (
    260220, 18180, 403032, 63288, 144716, 69300, 72928, 16832, 18668, 5964,
    4044, 824, 4372, 164, 268, 96, 0, 0, 0, 0,
    4, 0, 0, 0, 0, 0, 0, 0, 0, 0,
)  # fmt: skip
IMPOSSIBLE = (19, 25, 26, 27)


@dataclass(frozen=True, slots=True)
class Findings:
    hand: list[int]
    crib: list[int]
    problems: list[str]
    three_card: list[int] = field(default_factory=list)  # none, from a release before five-card


def examine(shard: int) -> Findings:
    as_hand: Counter[int] = Counter()
    as_crib: Counter[int] = Counter()
    for cards in islice(combinations(PACK, 4), shard, None, SHARDS):
        starters = without(PACK, cards)
        as_hand.update([show.show_total(cards, starter) for starter in starters])
        as_crib.update([show.show_total(cards, starter, crib=True) for starter in starters])
    of_three = Counter(
        show.show_total(cards, starter)
        for cards in islice(combinations(PACK, 3), shard, None, SHARDS)
        for starter in without(PACK, cards)
    )
    totals = range(BEST + 1)
    problems = [f"a hand scores {total}" for total in {*as_hand, *as_crib, *of_three} - {*totals}]
    problems += islice(_lines_that_do_not_add_up(shard), MOST_PROBLEMS)
    hand, crib, three_card = ([found[t] for t in totals] for found in (as_hand, as_crib, of_three))
    return Findings(hand, crib, problems, three_card)


def judge(shards: Sequence[Findings]) -> Findings:
    """All the shards together, with whatever is wrong in their sum."""
    found = {kind: _summed(shards, kind) for kind in KNOWN}
    problems = [problem for kind, counts in found.items() for problem in _faults(kind, counts)]
    # A run that began before an upgrade has shards without them, and so can't judge them.
    three_card = _summed(shards, "three_card") if all(s.three_card for s in shards) else []
    if three_card:
        problems += _differences("three-card hand", three_card, KNOWN_THREE_CARD)
    problems += dict.fromkeys(problem for shard in shards for problem in shard.problems)
    return Findings(found["hand"], found["crib"], problems, three_card)


def _summed(shards: Sequence[Findings], kind: str) -> list[int]:
    return [sum(counts) for counts in zip(*(getattr(s, kind) for s in shards), strict=True)]


def _faults(kind: str, counts: list[int]) -> Iterator[str]:
    if sum(counts) != COMBINATIONS:
        yield f"{sum(counts):,} {kind}s were counted, not {COMBINATIONS:,}"
    for total in IMPOSSIBLE:
        if counts[total]:
            yield f"{counts[total]:,} {kind}s score {total}, which none can"
    if counts[BEST] != 4:
        yield f"{counts[BEST]:,} {kind}s score {BEST}, not four"
    yield from _differences(kind, counts, KNOWN[kind])


def _differences(kind: str, counts: list[int], known: tuple[int, ...]) -> Iterator[str]:
    if wrong := [str(total) for total, number in enumerate(known) if counts[total] != number]:
        yield f"the number of {kind}s is wrong for totals of {', '.join(wrong)}"


def _lines_that_do_not_add_up(shard: int) -> Iterator[str]:
    ranks = range(len(RANKS))
    hands = (held for size in (4, 3) for held in combinations_with_replacement(ranks, size))
    patterns = product(hands, ranks)
    for held, turned in islice(patterns, shard, None, SHARDS):
        for (cards, starter), crib in product(_suitings(held, turned), (False, True)):
            items = show.show_items(cards, starter, crib=crib)
            lines = count_lines(items)
            total = show.show_total(cards, starter, crib=crib)
            if not total == points_of(items) == (lines[-1].total if lines else 0):
                yield f"the lines of {cards} with {starter} don't add up to {total}"


def _suitings(held: tuple[int, ...], turned: int) -> Iterator[tuple[Cards, Card]]:
    """These ranks with no flush, a held one and one with the starter, with and without his nob."""
    suits = range(len(SUITS))
    examples: dict[tuple[bool, bool, bool], tuple[Cards, Card]] = {}
    for hand_suits, suit in product((suits[: len(held)], [0] * len(held)), suits):
        cards, starter = tuple(map(Card, held, hand_suits)), Card(turned, suit)
        if len({*cards, starter}) == len(held) + 1:
            flush = len(set(hand_suits)) == 1
            kind = (flush, flush and suit == 0, Card(JACK, suit) in cards)
            examples.setdefault(kind, (cards, starter))
    yield from examples.values()
