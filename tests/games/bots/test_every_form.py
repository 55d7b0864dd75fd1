import random
from dataclasses import replace
from statistics import fmean

import pytest

from games.bots import exact
from games.bots.arena import play_game
from games.bots.expert import choices
from games.bots.levels import EXPERT, LEVELS, VERSIONS
from games.engine.cards import codes
from games.engine.draws import sha256
from games.engine.rules import PARTNERS, RULES, SHORT, STANDARD, THREE_HANDED
from games.engine.state import Stage
from games.review.hands import each_state
from tests.support.hands import played_by, seen_by
from tests.support.positions import DEALT_FIVE, name_of, shuffled, to_throw

RECORDED = {
    "short": {
        "easy/1": "ac9bfd238354",
        "easy/2": "ac9bfd238354",
        "gentle/1": "8a45159da8cc",
        "gentle/2": "8a45159da8cc",
        "standard/1": "21d29ac9493b",
        "medium/1": "a122c2ed20e8",
        "hard/1": "5e96ac9c4398",
        "expert/1": "d8ce103aa3d7",
        "expert/2": "e77853cdb7b0",
        "expert/3": "85ab7685d965",
    },
    "five-card": {
        "easy/1": "5e9dadf638e4",
        "easy/2": "5e9dadf638e4",
        "gentle/1": "786063ce3e2d",
        "gentle/2": "786063ce3e2d",
        "standard/1": "f77416f71a80",
        "medium/1": "dd1cf146cc08",
        "hard/1": "3fafc1e32e53",
        "expert/3": "396065c6ebd7",
    },
    "three-handed": {
        "easy/1": "87f52d331f2e",
        "easy/2": "87f52d331f2e",
        "gentle/1": "8ff09f39bf1b",
        "gentle/2": "8ff09f39bf1b",
        "standard/1": "2a592c43b2c1",
        "medium/1": "416a0e4c85c6",
        "hard/1": "5004c99c130a",
        "expert/3": "e518ec67900d",
    },
    "partners": {
        "easy/1": "f3801abc88a1",
        "easy/2": "f3801abc88a1",
        "gentle/1": "b01460681c57",
        "gentle/2": "b01460681c57",
        "standard/1": "814c6718fa72",
        "medium/1": "1840b550e8c2",
        "hard/1": "bdb3a95298e6",
        "expert/3": "342049c9e18e",
    },
}


def moves_of(level, rules):
    made = []

    class Recording:
        def choose(self, seen):
            made.extend(codes(cards := level.choose(seen)))
            return cards

    for game in range(1 if level is EXPERT else 3):  # Its games take far longer.
        play_game([(level.name, Recording())] * rules.seats, sha256(str(game)), rules)
    return sha256(" ".join(made))[:12]


@pytest.mark.parametrize("level", VERSIONS.values(), ids=VERSIONS)
@pytest.mark.parametrize("rules", [SHORT, *DEALT_FIVE], ids=name_of)
def test_a_level_plays_each_form_as_its_version_always_has(rules, level):
    """If this fails, its play has changed: that needs a new version, and the old one kept."""
    played = moves_of(level, rules) if level.can_play(rules) else None
    assert played == RECORDED[rules.name].get(level.signature)


def test_every_level_plays_every_form():
    assert all(level.can_play(rules) for level in LEVELS.values() for rules in RULES.values())


@pytest.mark.parametrize("level", ["gentle", "standard", "medium", "hard"])
@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_a_level_gives_its_own_crib_more_than_an_opponents(rules, level):
    chance, gaps = random.Random(1), []
    for _ in range(60):
        hand = shuffled(rules, chance).held[0]
        cribs = {each.thrown: each.crib for each in exact.options(hand, dealer=True, rules=rules)}
        ours, theirs = (
            cribs[LEVELS[level].choose(to_throw(rules, " ".join(codes(hand)), dealer))]
            for dealer in (0, 1)
        )
        gaps.append(ours - theirs)
    assert fmean(gaps) > 0


@pytest.mark.parametrize("level", ["gentle", "standard", "medium", "hard"])
def test_a_partners_crib_is_its_own_and_either_opponents_is_not(level):
    chance, differed = random.Random(2), 0
    for _ in range(60):
        hand = " ".join(codes(shuffled(PARTNERS, chance).held[0]))
        own, left, partners, right = (
            LEVELS[level].choose(to_throw(PARTNERS, hand, dealer)) for dealer in range(4)
        )
        assert (partners, right) == (own, left)
        differed += own != left
    assert differed


def test_of_three_players_the_seat_that_would_be_a_partners_is_an_opponents():
    hand, hard = "5C 7H 8D 8S 9C", LEVELS["hard"]
    assert codes(hard.choose(to_throw(PARTNERS, hand, dealer=2))) == ["5C"]
    assert [to_throw(THREE_HANDED, hand, n).our_crib for n in range(3)] == [True, False, False]


def test_expert_at_61_sees_what_it_would_with_as_many_holes_to_go_at_121():
    chance, moved_by_the_hole = random.Random(3), 0
    for _ in range(4):
        start = shuffled(SHORT, chance, scores=(chance.randint(48, 57), chance.randint(48, 57)))
        for state in each_state(start, played_by(start, "hard", "hard")[0]):
            if state.stage is Stage.COUNTED:
                continue
            seen = seen_by(state, state.to_move[0])
            if sum(card.value for card in seen.sequence) + min(seen.hand).value > 31:
                continue
            as_far = replace(seen, rules=STANDARD, scores=tuple(n + 60 for n in seen.scores))
            assert choices.options(seen) == choices.options(as_far)
            moved_by_the_hole += EXPERT.choose(seen) != EXPERT.choose(replace(seen, rules=STANDARD))
    assert moved_by_the_hole


@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_an_earlier_expert_will_not_guess_at_a_form_that_it_never_learned(rules):
    with pytest.raises(ValueError, match=f"tables are not for {rules.name}"):
        VERSIONS["expert/2"].choose(to_throw(rules, "5C 7H 8D 8S 9C", dealer=0))
