import json
import random
from dataclasses import replace

import numpy as np
import pytest

from games.bots.bulk import rank_points
from games.bots.expert import belief, choices, discarding, endgame_keeps, policy, styles
from games.bots.expert.sampling.pegging import Standing
from games.bots.expert.search import Lines, Search
from games.bots.expert.tables import SHIPPED, tables
from games.bots.levels import EXPERT, VERSIONS
from games.bots.observation import Observation
from games.bots.protocol import read_observation
from games.bots.rank_sets import COUNTS, FULL_PACK, KEEPS, LOWEST, SIZE, set_of, unseen_grid, ways
from games.engine.cards import PACK, RANKS, codes, parse_cards, total_value, without
from games.engine.events import Shown
from games.engine.items import points_of
from games.engine.moves import Go, Play
from games.engine.pegging import peg_items
from games.engine.show import show_total
from games.engine.turns import apply
from tests.support.hands import (
    DEALER,
    NON_DEALER,
    dealt,
    in_play,
    play,
    played_by,
    random_move,
    seen_by,
    shuffled_hand,
)


def choice(state, seat):
    return " ".join(codes(EXPERT.choose(seen_by(state, seat))))


def believed(state, seat):
    seen = seen_by(state, seat)
    known = (*seen.hand, *seen.discarded, seen.starter, *(card for _, card in seen.plays if card))
    return belief.in_the_play(tables(), seen, unseen_grid(known))


def test_as_non_dealer_it_keeps_what_counts_out_whatever_the_crib_gets():
    """Early on it gives up a sure point or two to spoil the crib; at the end there is no crib."""
    hand = "5C 5D 2H 2S 2C 8D"
    six = parse_cards(hand)
    for need in (7, 8):
        state = dealt(hand, "AC AD AH AS", "KH", scores=(121 - need, 110))
        kept = without(six, EXPERT.choose(seen_by(state, NON_DEALER)))
        best = max(
            sum(show_total(without(six, (a, b)), s) >= need for s in without(PACK, six))
            for a in six
            for b in six
            if a < b
        )
        assert sum(show_total(kept, starter) >= need for starter in without(PACK, six)) == best


def test_it_throws_a_pair_of_fives_to_the_dealer_only_when_that_counts_it_out():
    hand, theirs = "5C 5D 7H 7S 8C 8D", "AC AD AH AS"
    assert choice(dealt(hand, theirs, "KH", scores=(109, 105)), NON_DEALER) == "5C 5D"
    assert choice(dealt("5C 5D 7H 8S 9C KD", theirs, "KH"), NON_DEALER) != "5C 5D"


def test_it_pegs_out_when_it_can():
    chance, chances = random.Random(1), 0
    while chances < 60:
        state = shuffled_hand(
            chance, scores=(chance.randint(117, 120), chance.choice([0, 118, 119]))
        )
        while state.to_move:
            seat = state.to_move[0]
            move = random_move(state, seat, chance)
            after, _ = apply(state, move)
            points = isinstance(move, Play) and points_of(peg_items((*state.sequence, move.card)))
            if state.scores[seat] + points >= 121:
                chances += 1
                [card] = EXPERT.choose(seen_by(state, seat))
                assert apply(state, Play(seat, card))[0].winner == seat
            state = after


def test_it_takes_the_pair_that_wins_though_a_pair_royal_could_follow():
    assert choice(play(in_play("KC 2D 3D 9S", "KH 4C 8C 9C", scores=(118, 119)), "N KC"), 1) == "KH"


def test_it_does_not_lead_into_a_loss_that_it_could_avoid():
    """The dealer needs two. With every four in sight, a four is the one lead that can't give it."""
    state = in_play("4C 4D 9S KD 4H 4S", "5C 9C KH 2D", "8H", scores=(119, 119))
    assert choice(state, NON_DEALER)[0] == "4"
    state = play(in_play("KC QC 3D 5S", "KH QH AC 9D", scores=(119, 115)), "N KC, D KH, N QC, D AC")
    assert choice(state, NON_DEALER) == "3D"  # Any ten-card would make the five fifteen.


@pytest.mark.parametrize("starter", ["2H", "6H", "8H", "9H"])
def test_it_leads_low_to_a_dealer_who_needs_two_where_version_1_led_the_nine(starter):
    state = in_play("4C 7D 9S KD 2C QS", "AH 3H 6D TC", starter, scores=(118, 119))
    assert choice(state, NON_DEALER) == "4C"
    assert codes(VERSIONS["expert/1"].choose(seen_by(state, NON_DEALER))) == ["9S"]


@pytest.mark.parametrize(("role", "scores"), [(DEALER, (118, 119)), (NON_DEALER, (111, 112))])
def test_near_the_end_it_expects_the_keeps_of_one_who_discards_for_the_win(role, scores):
    """The dealer must peg out, and gives up three points of the hand. The non-dealer must count."""
    chance, points = random.Random(4), rank_points().mean(axis=1)
    sixes = [tuple(chance.sample(PACK, 6)) for _ in range(150)]
    asked = (Observation("discard", six, bool(role), scores[:: 1 - 2 * role], "") for six in sixes)
    kept = [set_of(without(seen.hand, VERSIONS["expert/2"].choose(seen))) for seen in asked]
    usual = tables().habits.keeps[role, KEEPS] * ways(KEEPS, FULL_PACK)
    expected = usual * endgame_keeps.leaning(role, scores)[KEEPS]
    assert np.average(points[KEEPS], weights=expected) == pytest.approx(
        points[kept].mean(), abs=0.7
    )


@pytest.mark.parametrize("scores", [(0, 120), (120, 0), (120, 120), (105, 0), (0, 105)])
@pytest.mark.parametrize("role", [NON_DEALER, DEALER])
def test_what_it_expects_to_be_kept_is_sound_in_a_decided_game(role, scores):
    assert np.isfinite(endgame_keeps.leaning(role, scores)).all()


def test_an_opponent_who_looks_ahead_passes_up_a_fifteen_when_the_run_after_it_would_lose():
    def eight_on_a_seven(others_need):
        eight = RANKS.index("8")
        held = np.flatnonzero((SIZE == 4) & (COUNTS[:, eight] == 1))
        ranks, merit = policy.merits(
            tables().pegging,
            held,
            tail=np.array(belief.tail_of(tables(), parse_cards("7C"))),
            count=np.array(7),
            alone=np.array(False),
            left=np.array(3),
            style=styles.OF_VERSION_2.styles[0],
            standing=Standing(np.array(60), np.array(0), np.array(others_need)),
        )
        return (np.take_along_axis(ranks, merit.argmax(axis=0)[None], axis=0) == eight).mean()

    assert eight_on_a_seven(others_need=3) < eight_on_a_seven(others_need=60) / 2


def test_the_score_changes_whether_it_pairs_a_lead():
    def answer(scores):
        return choice(play(in_play("4C 4D 9S KD", "4H 8C 9C QD", "QH", scores), "N 4C"), DEALER)

    assert answer((100, 119)) == "4H"
    assert answer((114, 112)) != "4H"


def test_a_go_rules_out_every_card_that_would_have_fitted():
    state = play(in_play("KC 9D 8S 7D", "KH 2C AC 3D"), "N KC, D KH, N 7D, D AC, N go")
    assert LOWEST[believed(state, DEALER).held].min() == 4


def test_a_count_that_ends_without_their_saying_go_rules_them_out_too():
    state = play(in_play("KC 9D 8S 7D", "KH QC JC 9C"), "N KC, D KH, N 7D, D go")
    assert LOWEST[believed(state, DEALER).held].min() == 5


def test_passing_up_a_fifteen_makes_a_five_unlikely_but_not_impossible():
    def chance_of_a_five(lead):
        found = believed(play(in_play("KC 2D 3S 3D", "9H 6C AC 4D"), f"N {lead}, D 9H"), NON_DEALER)
        return found.chance[COUNTS[found.held, RANKS.index("5")] > 0].sum()

    assert 0 < chance_of_a_five("KC") < chance_of_a_five("2D") / 3


def test_the_searchs_own_steps_score_and_pass_the_turn_as_the_engine_does():
    chance, search = random.Random(2), Search(tables().pegging, None, None)
    low = [card for card in PACK if card.rank < 7]
    for n in range(1500):
        cards = codes(chance.sample(low if n % 2 else PACK, 9))
        state = in_play(" ".join(cards[:4]), " ".join(cards[4:8]), cards[8])
        start = (0, 0, *map(set_of, state.held), *state.scores, 0, 0, True, False)
        lines = Lines(*(np.array([value]) for value in start))
        while state.to_move:
            move = random_move(state, state.turn, chance)
            if not isinstance(move, Go):
                assert lines.my_turn == (state.turn == 0)
                assert lines.count == total_value(state.sequence)
                assert (lines.my_score, lines.their_score) == state.scores
                lines = search.lay(lines, np.array([move.card.rank]))
            state, _ = apply(state, move)
        shows = sum(points_of(e.items) for e in state.events if isinstance(e, Shown))
        assert lines.my_score + lines.their_score == sum(state.scores) - shows


def test_it_answers_random_play_at_any_score_and_its_chances_are_chances():
    chance = random.Random(3)
    for _ in range(20):
        state = shuffled_hand(chance, scores=(chance.randint(60, 120), chance.randint(60, 120)))
        while state.to_move:
            seat = state.to_move[0]
            if not isinstance(move := random_move(state, seat, chance), Go):
                options = choices.options(seen_by(state, seat))
                assert all(-1e-9 <= option.chance <= 1 + 1e-9 for option in options)
            state, _ = apply(state, move)


def test_the_order_of_the_cards_in_its_hand_changes_nothing():
    for seed in range(5):
        state = shuffled_hand(random.Random(seed))
        moves, _ = played_by(state, "easy", "easy")
        for move in moves[:4]:
            seen = seen_by(state, move.seat)
            assert EXPERT.choose(seen) == EXPERT.choose(replace(seen, hand=seen.hand[::-1]))
            state, _ = apply(state, move)


@pytest.mark.parametrize(
    "odd",
    [
        {"discarded": []},
        {"plays": []},
        {"plays": [["them", "go"], ["them", "KC"]]},
        {"plays": [["them", code] for code in ("AC", "AD", "AH", "AS", "KC")]},
        {"plays": [["them", "KC"], ["them", "KC"]]},
    ],
)
def test_it_answers_an_observation_that_no_game_could_give(odd):
    fields = {
        "decision": "play",
        "hand": ["5H", "7C", "8D", "9S"],
        "dealer": True,
        "scores": [0, 0],
        "discarded": ["2S", "3S"],
        "starter": "QS",
        "plays": [["them", "KC"]],
        "sequence": ["KC"],
    }
    assert codes(EXPERT.choose(read_observation(json.dumps(fields | odd)))) == ["5H"]


def test_its_tables_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.parent.glob("*.npz")) < 10_000_000


def test_a_long_shot_at_pegging_out_is_longer_than_it_would_be_against_play_for_points():
    """The dealer needs five, and the non-dealer is sure to count out."""
    chance, said, for_points = random.Random(5), [], []
    for _ in range(8):
        seen = Observation("discard", tuple(chance.sample(PACK, 6)), True, (116, 117), "")
        said.append(choices.options(seen)[0].chance)
        for_points.append(
            discarding.throws(tables(), seen.hand, seen.scores, dealer=True)[0].chance
        )
    assert 0.6 < sum(said) / sum(for_points) < 0.95
