import json
import random
import re
from collections import Counter

import pytest

from games.bots.expert import choices
from games.bots.observation import observe
from games.engine.cards import parse_cards, total_value, without
from games.engine.items import points_of
from games.engine.pegging import peg_items
from games.engine.rules import FIVE_CARD, PARTNERS, STANDARD
from games.engine.show import show_items
from games.review.hands import review_hand
from games.review.lessons import Because, Reason, reason_to_prefer
from games.review.plain_words import lesson
from games.review.stored import as_stored, decisions_in_brief, from_stored
from games.review.verdicts import judge
from tests.games.positions.test_typed import decisions
from tests.support.hands import played_by, shuffled_hand
from tests.support.positions import to_throw

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(
    ("cards", "dealer", "thrown", "words"),
    [
        ("2S 6S 8S QS KH TD", 1, "2S QS", "Keep the four spades for the flush."),
        ("9C TD JH 2S KS 7D", 1, "9C KS", "Keep the nine, ten and jack for the run."),
        ("5H 5C JD 2S 3S KH", 0, "5H JD", "for four fifteens."),
        ("5C 7H 8D 8S 9C KD", 1, "8D 8S", "Keep the seven, the two eights and the nine for the"),
    ],
)
def test_a_lesson_names_what_the_better_throw_keeps(cards, dealer, thrown, words):
    assert words in judge(to_throw(STANDARD, cards, dealer), parse_cards(thrown)).reason


def test_a_choice_that_was_made_is_told_as_a_deed():
    verdict = judge(to_throw(PARTNERS, "5C 6S 8D 9S TC", 2), parse_cards("5C"))
    assert verdict.told("You") == "You threw the five, to give your side’s crib a five."


@pytest.mark.parametrize("kind", Because)
def test_every_kind_has_words_and_no_decimals(kind):
    cards = parse_cards("7C 8C")
    words = lesson(Reason(kind, cards), cards[1:], (110, 115), STANDARD)
    assert re.fullmatch(r"(Keep|Throw|Avoid|Lay) [^{}]+\.", words)
    assert not re.search(r"\d\.\d|%", words)


def what_the_figures_show(seen, best, other, cards):
    wins_more = best.chance - other.chance > 0.001
    if seen.decision == "discard":
        ours, theirs = (show_items(without(seen.hand, o.cards), None) for o in (best, other))
        return {
            kind: best.hand > other.hand
            and not set(cards) & set(best.cards)
            and points_of(i for i in ours if i.kind == kind)
            > points_of(i for i in theirs if i.kind == kind)
            for kind in ("fifteen", "pair", "run", "flush")
        } | {
            "starter": best.hand > other.hand and points_of(ours) <= points_of(theirs),
            "pegging": best.pegging > other.pegging,
            "keep_for_home": wins_more,
            "keep_for_the_board": wins_more,
            "own_crib": seen.our_crib and best.crib > other.crib,
            "their_crib": not seen.our_crib and best.crib < other.crib,
            "gift": not seen.our_crib and best.crib < other.crib and cards == other.cards,
            "close_throw": best.chance - other.chance < 0.0075,
        }
    ours, theirs = ((*seen.sequence, *each.cards) for each in (best, other))
    return {
        "pegs_out": seen.scores[0] + points_of(peg_items(ours)) >= seen.rules.target,
        "scores": points_of(peg_items(ours)) > points_of(peg_items(theirs)),
        "stops_them": best.reply_wins < other.reply_wins,
        "lay_for_home": wins_more,
        "lay_for_the_board": wins_more,
        "low_lead": total_value(ours) < 5 <= total_value(theirs),
        "three_of_a_kind": sum(card.rank == ours[-1].rank for card in seen.hand) > 1,
        "awkward_count": total_value(cards) == total_value(theirs) in (5, 21),
        "past_fifteen": total_value(theirs) < 15 < total_value(ours),
        "go": total_value(ours) > max(21, total_value(theirs)),
        "safer": best.risk < other.risk,
        "later": best.points > other.points,
        "lost": best.chance < 0.001,
        "won": other.chance > 0.997,
    } | dict.fromkeys(["close_lay", "no_matter"], not wins_more)


@pytest.mark.parametrize("rules", [STANDARD, FIVE_CARD], ids=lambda rules: rules.name)
def test_a_lesson_is_borne_out_by_the_figures(rules):
    checked = Counter()
    for view in decisions(rules, hands=30):
        best, *others = choices.options(seen := observe(view, random=""))
        for other in others:
            why = reason_to_prefer(seen, best, other)
            assert what_the_figures_show(seen, best, other, why.cards)[why.kind], (why, seen)
            checked[why.kind] += 1
    assert len(checked) > 10


@pytest.fixture
def hand():
    start = shuffled_hand(random.Random(1))
    return review_hand(start, played_by(start, "easy", "easy")[0])


def test_a_reason_is_stored_as_a_kind_and_its_cards(hand):
    stored = json.loads(json.dumps(as_stored(hand)))
    assert set(stored["decisions"][0]["verdict"]["reason"]) == {"kind", "cards"}
    assert from_stored([stored]) == [hand]
    assert [each.verdict.points_lost for each in decisions_in_brief(stored)] == [
        each.verdict.points_lost for each in hand.decisions
    ]


def test_a_reason_that_was_stored_as_a_sentence_is_still_read(hand):
    stored = as_stored(hand)
    stored["decisions"][0]["verdict"]["reason"] = "On average that pegs 0.6 more."
    assert from_stored([stored])[0].decisions[0].verdict.reason == "On average that pegs 0.6 more."
