import random
from dataclasses import replace

from games.bots.arena import play_game
from games.bots.levels import LEVELS
from games.engine.cards import codes, without
from games.engine.draws import sha256
from games.engine.items import points_of
from games.engine.show import show_items
from tests.support.hands import DEALER, in_play, play, played_by, seen_by, shuffled_hand

GENTLE = LEVELS["gentle"]


def test_it_wins_from_15_to_35_in_a_hundred_against_medium():
    pair = [(name, LEVELS[name]) for name in ("gentle", "medium")]
    masters = [sha256(f"gentle {n}") for n in range(60)]
    wins = sum((play_game(pair, m) == 0) + (play_game(pair[::-1], m) == 1) for m in masters)
    assert 0.15 <= wins / 120 <= 0.35


def test_it_never_throws_a_pair_away_to_keep_nothing():
    chance = random.Random(1)
    for _ in range(200):
        state = shuffled_hand(chance)
        [discard, *_], _ = played_by(state, "gentle", "gentle")
        six = state.held[discard.seat]
        if len({card.rank for card in six}) < 6:
            assert points_of(show_items(without(six, discard.cards), None)) >= 2


def test_it_mostly_sees_a_fifteen_and_mostly_misses_a_run():
    def times_in_a_hundred(script, card):
        seen = seen_by(play(in_play("7C 2C 3C QC", "8D 4D KH AS"), script), DEALER)
        answers = (GENTLE.choose(replace(seen, random=str(n))) for n in range(100))
        return sum(codes(answer) == [card] for answer in answers)

    assert 65 < times_in_a_hundred("N 7C", "8D") < 95
    assert 15 < times_in_a_hundred("N 2C, D AS, N 3C", "4D") < 45
