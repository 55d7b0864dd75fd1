"""Expert's guesses at the hidden cards, and its playing of them out."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from games.bots.expert import choices, estimates
from games.bots.expert.sampling import judging, pegging, race, reading
from games.bots.expert.sampling.guesses import guess
from games.bots.expert.sampling.learned import learned
from games.bots.expert.sampling.plays import NOBODY, Plays, Spot, lay
from games.bots.levels import EXPERT, LEVELS
from games.bots.protocol import read_observation
from games.bots.rank_sets import COUNTS, LOWEST, set_of, unseen_grid
from games.bots.training import deals
from games.engine.cards import PACK, RANKS, codes, total_value, without
from games.engine.moves import Discard, Go
from games.engine.rules import FIVE_CARD, PARTNERS, STANDARD, THREE_HANDED
from games.engine.show import show_total
from games.engine.state import start_hand
from games.engine.turns import apply, step
from tests.support.hands import random_move, seen_by
from tests.support.positions import DEALT_FIVE, name_of, shuffled, to_throw

HARD = LEVELS["hard"]
every_form = pytest.mark.parametrize("rules", [STANDARD, *DEALT_FIVE], ids=name_of)
dealt_five = pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)


def at_the_lead(rules, chance, scores=None):
    """The last seat deals, so that seats are roles. Half the time the cards are low."""
    deck = chance.sample(PACK, len(PACK))
    if chance.random() < 0.5:
        deck.sort(key=lambda card: card.rank < 7)
    state = start_hand(rules, tuple(deck), rules.seats - 1, scores or (1,) * rules.sides)
    for seat in range(rules.seats):
        state = step(state, Discard(seat, tuple(chance.sample(state.held[seat], rules.discards))))
    return state


def as_plays(state):
    seats, starter = range(state.rules.seats), state.deal.starter
    return Plays.at(
        Spot.opening(state.rules),
        np.array([[set_of(state.held[seat])] for seat in seats]),
        state.rules.target - np.array(state.scores),
        np.array([[show_total(state.kept(seat), starter)] for seat in seats]),
        np.array([show_total(state.crib, starter, crib=True)]),
    )


def asked(rules, **fields):
    fields = {"decision": "play", "rules": rules.name, "scores": [10] * rules.sides} | fields
    return read_observation(json.dumps(fields))


@every_form
def test_its_own_steps_score_pass_the_turn_and_end_the_game_as_the_engine_does(rules):
    chance, winners = random.Random(1), set()
    for _ in range(100):
        scores = tuple(rules.target - chance.randint(3, 25) for _ in range(rules.sides))
        plays = as_plays(state := at_the_lead(rules, chance, scores))
        while state.to_move:
            if not isinstance(move := random_move(state, state.turn, chance), Go):
                assert (plays.spot.turn, plays.spot.count) == (
                    state.turn,
                    total_value(state.sequence),
                )
                assert tuple(rules.target - plays.needs[:, 0]) == state.scores
                assert plays.winner == NOBODY
                plays = lay(rules, plays, np.array([move.card.rank]))
            state, _ = apply(state, move)
        by_side = race.after_the_play(rules, learned(rules).race, plays)[:, 0]
        assert by_side == pytest.approx(estimates.after_the_count(state))
        winners.add(state.winner)
    assert winners >= {*range(rules.sides)}


@every_form
def test_it_reads_from_an_observation_what_its_own_steps_would_have_come_to(rules):
    chance, passed = random.Random(2), 0
    for _ in range(40):
        plays = as_plays(state := at_the_lead(rules, chance))
        while state.to_move:
            if not isinstance(move := random_move(state, state.turn, chance), Go):
                turns = reading.turns_so_far(seen_by(state, state.turn))
                assert [*turns[-1].spot] == [each[0] for each in plays.spot]
                passed += bool(plays.spot.passed[0])
                plays = lay(rules, plays, np.array([move.card.rank]))
            state, _ = apply(state, move)
    assert passed


@dealt_five
def test_its_guesses_fit_the_pack_and_never_rule_out_what_is_really_held(rules):
    chance = random.Random(3)
    for _ in range(3):
        state = at_the_lead(rules, chance)
        while state.to_move:
            if not isinstance(move := random_move(state, me := state.turn, chance), Go):
                turns = reading.turns_so_far(seen := seen_by(state, me))[:-1]
                guessed = guess(seen, turns, 100)
                used = COUNTS[guessed.held].sum(0) + np.eye(len(RANKS))[guessed.crib_ranks].sum(0)
                assert (used <= unseen_grid(seen.cards_seen).sum(axis=1)).all()
                for other in without(tuple(range(rules.seats)), (me,)):
                    believed = reading.holding(seen, other, turns)
                    assert believed.chance[believed.held == set_of(state.held[other])] > 0
            state, _ = apply(state, move)


def test_a_partners_go_rules_out_every_card_that_would_have_fitted():
    seen = asked(
        PARTNERS,
        hand=["AC", "2D", "9S"],
        dealer=False,
        dealer_seat=3,
        discarded=["QS"],
        starter="8H",
        plays=[["me", "KC"], ["them", "7D"], ["them", "6H"], ["them", "4S"]],
        play_seats=[0, 1, 2, 3],
        sequence=["KC", "7D", "6H", "4S"],
    )
    ace = seen.hand[0]
    seen = replace(
        seen,
        hand=seen.hand[1:],
        plays=(*seen.plays, ("me", ace), *[("them", None)] * 3),
        play_seats=(*seen.play_seats, 0, 1, 2, 3),
        sequence=(*seen.sequence, ace),
    )
    assert LOWEST[guess(seen, reading.turns_so_far(seen)[:-1], 200).held[2]].min() == 4


@dealt_five
def test_its_guesses_count_what_real_hands_do(rules):
    """Flushes and his nob are added apart from the ranks, and are worth half a point or so."""
    chance, real = random.Random(4), []
    for _ in range(400):
        state = shuffled(rules, chance, dealer=rules.seats - 1)
        kept = without(state.held[1], HARD.choose(seen_by(state, 1)))
        real.append(np.mean([show_total(kept, cut) for cut in without(PACK, state.held[1])[::5]]))
    hands = (" ".join(codes(shuffled(rules, chance).held[0])) for _ in range(20))
    guessed = [guess(to_throw(rules, hand, rules.seats - 1), [], 200).shows[1] for hand in hands]
    assert np.mean(guessed) == pytest.approx(np.mean(real), abs=0.35)


@every_form
def test_the_chances_of_all_sides_make_one_and_follow_the_seats_round(rules):
    scores = (40, 30, 45)[: rules.sides]
    chances = estimates.before_the_deal(scores, 0, rules)
    assert sum(chances) == pytest.approx(1)
    assert np.argmin(chances) == 1
    moved_left = estimates.before_the_deal((scores[-1], *scores[:-1]), 1, rules)
    assert moved_left == pytest.approx((chances[-1], *chances[:-1]))


def test_of_three_who_all_need_a_few_the_first_to_count_is_likeliest_to_win():
    dealers, firsts, seconds = estimates.before_the_deal((113, 113, 113), 0, THREE_HANDED)
    assert firsts > seconds > dealers > 0


def test_it_throws_fives_to_its_partners_crib_more_readily_than_to_a_rivals():
    def throws(dealer):
        return codes(EXPERT.choose(to_throw(PARTNERS, "5C 7H 8D 8S 9C", dealer)))

    hand = "2C 5D 7H 8D 9S"
    figures = {
        dealer: {
            codes(t.cards)[0]: t.points for t in choices.throws(to_throw(PARTNERS, hand, dealer))
        }
        for dealer in (1, 2)
    }
    assert figures[2]["5D"] - figures[2]["2C"] > figures[1]["5D"] - figures[1]["2C"] + 2
    assert throws(2) == ["5C"]


def test_in_five_card_it_keeps_what_counts_out_whatever_the_crib_gets():
    hand = "5C 5D 7H 8S 9C"
    assert codes(EXPERT.choose(to_throw(FIVE_CARD, hand, 1, scores=(56, 55)))) == ["5C", "5D"]
    assert codes(EXPERT.choose(to_throw(FIVE_CARD, hand, 1, scores=(10, 10)))) != ["5C", "5D"]


@pytest.mark.parametrize("rules", [STANDARD, FIVE_CARD], ids=name_of)
def test_pegging_for_the_win_keeps_a_dealer_from_pegging_out_better_than_pegging_for_points(rules):
    known, rng = learned(rules), np.random.default_rng(5)
    dealt = deals.deal(8000, lambda hands, _: rng.random((len(hands), 5)), rng, rules)
    needs, shows = np.array([5, 3]), np.full(dealt.keeps.T.shape, 8)

    def pegs_out(*, against_care):
        plays = Plays.at(Spot.opening(rules), dealt.keeps.T, needs, shows, shows[0])
        while plays.held.any():
            found = pegging.choices(rules, plays.spot, plays.in_turn(plays.held))
            merits = [found.merits(known, pegging.Standing.of(plays), is_near=n) for n in (0, 1)]
            cares = against_care & (plays.spot.turn == 0)
            best = np.where(cares, merits[1], merits[0]).argmax(axis=0)
            plays = lay(rules, plays, found.ranks[best, np.arange(len(best))])
        return (plays.winner == 1).mean()

    assert pegs_out(against_care=True) < pegs_out(against_care=False)


@dealt_five
def test_it_answers_random_play_at_any_score_and_its_chances_are_chances(rules, monkeypatch):
    monkeypatch.setattr(judging, "GUESSES", 50)
    chance = random.Random(6)
    for _ in range(6):
        scores = tuple(rules.target - chance.randint(1, 30) for _ in range(rules.sides))
        state = shuffled(rules, chance, scores, dealer=chance.randrange(rules.seats))
        while state.to_move:
            if not isinstance(move := random_move(state, seat := state.to_move[0], chance), Go):
                assert all(0 <= each.chance <= 1 for each in choices.options(seen_by(state, seat)))
            state, _ = apply(state, move)


@dealt_five
def test_it_pegs_out_when_it_can(rules):
    seen = asked(
        rules,
        hand=["5H", "KD", "AC", "2C"][: rules.kept],
        dealer=rules.seats == 2,
        scores=[rules.target - 2, *[5] * (rules.sides - 1)],
        discarded=["9S", "9H"][: rules.discards],
        starter="8H",
        plays=[["them", "QC"]],
        sequence=["QC"],
        **(
            {}
            if rules.seats == 2
            else {"dealer_seat": rules.seats - 2, "play_seats": [rules.seats - 1]}
        ),
    )
    assert codes(EXPERT.choose(seen)) == ["5H"]


@pytest.mark.parametrize(
    "odd",
    [
        {"discarded": []},
        {"dealer_seat": None},
        {"play_seats": None},
        {"play_seats": [1]},
        {
            "plays": [["them", "JS"], ["them", "TH"], ["them", "KC"]],
            "play_seats": [1, 2, 3],
            "sequence": ["TH", "KC"],
        },
        {"plays": [["them", "go"], ["them", "KC"]], "play_seats": [2, 3]},
        {
            "plays": [["them", code] for code in ("AC", "AD", "AH", "AS", "KC")],
            "play_seats": [3] * 5,
        },
    ],
)
def test_it_answers_an_observation_that_no_game_could_give(odd):
    fields = {
        "hand": ["5H", "9C", "KD", "KS"],
        "dealer": False,
        "dealer_seat": 2,
        "scores": [119, 100],
        "discarded": ["2S"],
        "starter": "QS",
        "plays": [["them", "KC"]],
        "play_seats": [3],
        "sequence": ["KC"],
    }
    assert codes(EXPERT.choose(asked(PARTNERS, **fields | odd)))[0][0] in "5K"
