import re
from collections import Counter

import pytest

from games.bots.expert import choices
from games.bots.observation import observe
from games.engine.cards import parse_cards
from games.engine.rules import FIVE_CARD, STANDARD
from games.review.hints import hint_for, why_first
from games.review.plain_words import what_it_holds
from games.review.reasons import why_rather
from tests.games.positions.test_typed import decisions
from tests.support.hands import DEALER, NON_DEALER, dealt, in_play, play, seen_by

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(
    ("kept", "words"),
    [
        ("2C 3D 3H 4S", "a double run"),
        ("5C 5D 5H KS", "three of a kind and four fifteens"),
        ("9C TD JH QS", "a run of four"),
        ("2H 4H 8H QH", "a flush"),
        ("AC AD 3H 3S", "two pairs"),
        ("2C 4D 8H QS", "the cards that the starter is likeliest to help"),
    ],
)
def test_what_a_hand_holds(kept, words):
    assert what_it_holds(parse_cards(kept)) == words


@pytest.mark.parametrize(
    ("seat", "cards", "words"),
    [
        (NON_DEALER, "AD AS 3H 8D 8S JC", "That keeps two pairs; throwing two eights would feed"),
        (
            DEALER,
            "7C 8D 8H 9S 2C 2H",
            "a double run and two fifteens, and gives your crib two twos",
        ),
    ],
)
def test_a_discard_is_explained_in_words_and_then_in_figures(seat, cards, words):
    hands = [cards, "4C 4D 6C 6D KH KS"]
    reason = hint_for(seen_by(dealt(*hands[:: 1 - 2 * seat], "QD"), seat)).reason
    said, figures = reason.split(" (")
    assert words in said
    assert not any(map(str.isdigit, said))
    assert figures.startswith("On average: hand ")


def test_a_low_lead_is_explained():
    reason = hint_for(seen_by(in_play("4C 9D KH QS", "2D 7C 8S JH"), NON_DEALER)).reason
    assert reason.startswith(
        "Lay the four of clubs. No card can make fifteen on a lead under five."
    )


def test_keeping_off_twenty_one_is_explained():
    state = play(in_play("4C 9D KH QS", "8D 7C 2S 9H"), "N 4C, D 8D")
    assert "It keeps the count off 21" in hint_for(seen_by(state, NON_DEALER)).reason


@pytest.mark.parametrize("rules", [STANDARD, FIVE_CARD], ids=lambda rules: rules.name)
def test_what_a_reason_claims_is_borne_out_by_the_figures(rules):
    checked = Counter()
    for view in decisions(rules, hands=30):
        best, *others = options = choices.options(seen := observe(view, random=""))
        if not others:
            continue
        said = " ".join([why_first(seen, options), *(why_rather(seen, best, o) for o in others)])
        claims = {
            "home first|wins most": best.chance - min(o.chance for o in others) > 0.001,
            "If they|they can’t|leaves them|gives them|reply|any ten-card": (
                view.cards_held[1 - view.seat] > 0
            ),
            "as good as lost": best.chance < 0.001,
            "as good as won": min(o.chance for o in others) > 0.997,
        }
        if seen.decision == "play":
            risks = [other.risk for other in others]
            claims["less to score on"] = min(risks) >= best.risk < max(risks)
        else:
            claims["pegs best"] = all(best.pegging >= other.pegging for other in others)
        for words, is_true in claims.items():
            if re.search(words, said):
                assert is_true, (said, seen)
                checked[words] += 1
    assert len(checked) > 1
