from hypothesis import given
from hypothesis import strategies as st

from competitions import ranking
from competitions.ranking import Outcome, Totals, add_up, rank

games = st.lists(
    st.builds(
        lambda pair, spread: Outcome(*pair[:2], spread, skunk=spread > 30),
        st.permutations("ABCDEF"),
        st.sampled_from([1, 10, 31]),
    ),
    max_size=14,
)


def places(totals, outcomes=()):
    return {each.player: each.place for each in rank(totals, outcomes)}


@given(games)
def test_spreads_cancel_out_and_each_game_has_one_win(outcomes):
    total = ranking.total(add_up(outcomes).values())
    assert total.spread == 0
    assert total.wins == len(outcomes)
    assert total.game_points == 2 * len(outcomes) + sum(game.skunk for game in outcomes)


@given(games, st.randoms())
def test_a_place_is_one_more_than_those_ahead_in_any_order_of_games(outcomes, chance):
    found = places(add_up(outcomes), outcomes)
    for place in found.values():
        assert place == 1 + sum(other < place for other in found.values())
    chance.shuffle(outcomes)
    assert places(add_up(outcomes), outcomes) == found


def test_game_points_then_wins_then_spread_then_plus():
    rows = [(7, 2, -9, 1), (6, 3, -9, 1), (6, 2, 5, 5), (6, 2, 4, 9), (6, 2, 4, 8)]
    totals = {n: Totals(*row) for n, row in reversed(list(enumerate(rows, start=1)))}
    assert places(totals) == {n: n for n in totals}


def test_games_together_part_exactly_two():
    level, together = Totals(2, 1, 0, 5), [Outcome("B", "A", 5)]
    assert places(dict.fromkeys("AB", level), together) == {"B": 1, "A": 2}
    assert places(dict.fromkeys("ABC", level), together) == dict.fromkeys("ABC", 1)
    split = [*together, Outcome("A", "B", 9)]
    assert places(dict.fromkeys("AB", level), split) == dict.fromkeys("AB", 1)


def test_with_no_plus_points_those_level_on_the_rest_share_a_place():
    totals = {"A": Totals(2, 1, 0, None), "B": Totals(2, 1, 0, 9), "C": Totals(0, 0, 0, None)}
    assert places(totals, [Outcome("B", "A", 5)]) == {"A": 1, "B": 1, "C": 3}


def test_a_spread_parts_those_who_are_level_only_if_all_of_them_have_one():
    spreads = {"A": (6, None), "B": (5, 34), "C": (5, 37), "D": (4, 9), "E": (4, None)}
    totals = {name: Totals(2 * won, won, spread, None) for name, (won, spread) in spreads.items()}
    places = {each.player: each.place for each in ranking.rank(totals, [])}
    assert places == {"A": 1, "C": 2, "B": 3, "D": 4, "E": 4}
