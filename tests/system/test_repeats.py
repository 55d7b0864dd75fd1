"""Which tests PostgreSQL is spared."""

import random

from tests.support.repeats import LONG, awkwardness, repeats


def test_every_query_is_still_made_and_only_long_tests_are_left_out():
    chance = random.Random(1)
    notes = [
        (test, chance.randint(1, 3 * LONG), chance.sample(range(300), 4)) for test in range(400)
    ]
    spared = repeats(notes, staying=set(range(40)))
    made = {kind for test, _, kinds in notes if test not in spared for kind in kinds}
    assert made == {kind for _, _, kinds in notes for kind in kinds}
    assert len(spared) > 100
    assert all(test >= 40 and count > LONG for test, count, _ in notes if test in spared)


def test_each_sort_of_awkward_value_makes_another_query():
    values = ["Ann", "A\0", "Zoë", "x" * 65, -1, 2**31]
    assert len(set(map(awkwardness, values))) == len(values)
