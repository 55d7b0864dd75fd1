import json
from collections import Counter

import pytest

from games.bots.arena import outcome, play_game, play_pairs
from games.bots.levels import EXPERT, LEVELS, VERSIONS
from games.bots.observation import observe
from games.bots.protocol import read_observation, write_observation
from games.bots.seat import random_value
from games.engine.cards import codes
from games.engine.draws import sha256
from games.engine.view import seat_view
from tests.support.hands import in_play, play


def discards(level, hand, dealer, random="r"):
    fields = {"decision": "discard", "hand": hand.split(), "dealer": dealer, "scores": [0, 0]}
    seen = read_observation(json.dumps(fields | {"random": random}))
    return " ".join(codes(LEVELS[level].choose(seen)))


def lays(level, hand, sequence=""):
    fields = {
        "decision": "play",
        "hand": hand.split(),
        "dealer": False,
        "scores": [0, 0],
        "discarded": [],
        "starter": "QS",
        "plays": [],
        "sequence": sequence.split(),
    }
    return str(*LEVELS[level].choose(read_observation(json.dumps(fields))))


def test_easy_throws_every_pair_about_equally_often():
    thrown = Counter(discards("easy", "5H 5C JD 2S 3S KH", True, str(n)) for n in range(1500))
    assert len(thrown) == 15
    assert 65 < min(thrown.values()) < max(thrown.values()) < 135


def test_standard_throws_a_pair_to_its_own_crib_and_not_to_theirs():
    assert discards("standard", "2C 2D 7H 8S 9C KD", dealer=True) == "2C 2D"
    assert discards("standard", "2C 2D 7H 8S 9C KD", dealer=False) == "2C KD"


def test_medium_ignores_whose_crib_it_is_and_hard_does_not():
    hand = "5C 5D 7H 8S 8C 9D"
    assert discards("medium", hand, True) == discards("medium", hand, False) == "5C 5D"
    hand = "2C 3D 7H 8S 9C KD"
    assert discards("medium", hand, True) == discards("medium", hand, False)
    assert discards("hard", hand, dealer=True) == "2C 3D"
    assert discards("hard", hand, dealer=False) != "2C 3D"


@pytest.mark.parametrize("level", ["standard", "medium", "hard"])
def test_most_points_now_comes_first(level):
    assert lays(level, "KD 7H 6S", sequence="AC 7C 7D") == "7H"


def test_only_medium_leaves_21():
    assert lays("medium", "KD 3H", sequence="2C 9C") == "KD"
    assert lays("standard", "KD 3H", sequence="2C 9C") == "3H"
    assert lays("hard", "KD 3H", sequence="2C 9C") == "3H"


def test_hard_offers_the_fewest_runs():
    assert lays("standard", "8D 2H", sequence="9C") == "8D"
    assert lays("hard", "8D 2H", sequence="9C") == "2H"


def test_hard_keeps_the_most_different_values():
    assert lays("hard", "3C 3D 9H KD") == "3D"


def test_an_observation_is_the_documented_one():
    state = in_play("QC 9H 8C 7C", "KH 5H 5C JD 2S 3S", "9D")
    seen = observe(seat_view(play(state, "N QC, D KH, N 9H, D go"), 1), "r")
    assert json.loads(write_observation(seen)) == {
        "decision": "play",
        "hand": ["5C", "5H", "JD"],
        "dealer": True,
        "scores": [0, 1],
        "discarded": ["2S", "3S"],
        "starter": "9D",
        "plays": [["them", "QC"], ["me", "KH"], ["them", "9H"], ["me", "go"]],
        "sequence": [],
        "random": "r",
    }
    assert read_observation(write_observation(seen)) == seen


def test_the_random_value_counts_the_seats_own_moves():
    state = play(in_play("QC 9H 8C 7C", "KH 5H 5C JD"), "N QC, D KH, N 9H, D go")
    assert random_value(seat_view(state, 1), "seed", "a:b") == sha256("seed:a:b:bot:1:3")


class Recording:
    def __init__(self, level):
        self.level, self.choices = level, []

    def choose(self, seen):
        cards = self.level.choose(seen)
        self.choices += codes(cards)
        return cards


RECORDED = {
    "easy/1": "9df964895597",
    "easy/2": "9df964895597",
    "gentle/1": "dada0c341789",
    "gentle/2": "dada0c341789",
    "standard/1": "dda5fc8c2ae5",
    "medium/1": "cb4489af88dc",
    "hard/1": "14d415d7a54d",
    "expert/1": "9c221f6382a4",
    "expert/2": "1862e7ae7970",
    "expert/3": "17f0cd95ff97",
}


@pytest.mark.parametrize("level", VERSIONS.values(), ids=VERSIONS)
def test_a_level_plays_as_its_version_always_has(level):
    """If this fails, its play has changed: that needs a new version, and the old one kept."""
    bot = Recording(level)
    for game in range(2 if level is EXPERT else 5):  # Its games take far longer.
        play_game([("a", bot), ("b", bot)], master=sha256(str(game)))
    assert sha256(" ".join(bot.choices))[:12] == RECORDED[level.signature]


@pytest.mark.usefixtures("arena_in_this_process")
def test_an_earlier_version_can_play_in_the_arena():
    assert list(play_pairs(("expert/1", "easy"), 1, "test")) == [2]


@pytest.mark.usefixtures("arena_in_this_process")
def test_medium_trounces_easy():
    assert outcome(list(play_pairs(("medium", "easy"), 60, "test"))).win_rate > 0.97
