"""Our three ways of scoring, each beside a slower one in the same run."""

import random
from itertools import combinations
from math import comb

import numpy as np
from cribbage_scorer.cribbage_scorer import show_calc_score

import config  # noqa: F401 - as every entry point does
from benchmarks.figures import quickest, report
from games.bots import exact
from games.bots.bulk import show_totals
from games.engine.cards import PACK, SUITS, without
from games.engine.show import show_total

HANDS = 20_000
EVERY = comb(52, 4) * 48


def one_hand():
    chance = random.Random(1)
    ours = [(tuple(five[:4]), five[4]) for five in (chance.sample(PACK, 5) for _ in range(HANDS))]
    named = {card: (card.rank + 1, SUITS[card.suit]) for card in PACK}
    theirs = [(named[starter], [named[card] for card in hand]) for hand, starter in ours]

    def by_us():
        return [show_total(hand, starter) for hand, starter in ours]

    def by_them():
        return [show_calc_score(starter, hand)[0] for starter, hand in theirs]

    assert by_us() == by_them()
    rate, their_rate = HANDS / quickest(by_us, 25), HANDS / quickest(by_them)
    report("cribbage-scorer", f"{their_rate:,.0f} hands/s")
    report("one hand at a time", f"{rate:,.0f} hands/s, {rate / their_rate:.0f}×")
    return their_rate


def in_bulk(their_rate):
    places = np.array(list(combinations(range(len(PACK)), 4)), np.int8)
    for hand, totals in zip(combinations(PACK, 4), show_totals(places).T.tolist(), strict=True):
        for starter, total in zip(PACK, totals, strict=True):
            assert starter in hand or show_total(hand, starter) == total
    rate = EVERY / quickest(lambda: show_totals(places))
    figure = f"{rate:,.0f} hands/s, {rate / their_rate:,.0f}×"
    report(f"all {EVERY:,} at once, each checked equal", figure)


def discards():
    six = tuple(random.Random(2).sample(PACK, 6))
    unseen = without(PACK, six)
    cases = [(s, *pair) for s in unseen for pair in combinations(without(unseen, (s,)), 2)]

    def enumerated():
        return {
            (a, b): sum([show_total((a, b, c, d), starter, crib=True) for starter, c, d in cases])
            for a, b in combinations(sorted(six), 2)
        }

    options = exact.options(six, dealer=True)
    assert enumerated() == {option.thrown: option.crib * len(cases) for option in options}
    slow, fast = quickest(enumerated), quickest(lambda: exact.options(six, dealer=True), 200)
    report(f"enumerating {15 * len(cases):,} cribs", f"{slow * 1000:.0f} ms")
    report("all 15 exact discards", f"{fast * 1000:.2f} ms, {slow / fast:.0f}×")


if __name__ == "__main__":
    in_bulk(one_hand())
    discards()
