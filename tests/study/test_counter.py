import re

import pytest

from tests import data


def page_for(client, cards, **more):
    return client.get("/count", {"cards": cards, **more}).text


def total_on(page):
    found = re.search(r'class="count-total">(\d+)', page)
    return found and int(found[1])


@pytest.mark.parametrize("sample", data.load("typed_hands.jsonl"), ids=lambda s: s["text"])
def test_hands_as_people_type_them(client, sample):
    page = page_for(client, sample["text"])
    assert total_on(page) == sample.get("total")
    assert ("<small>Starter" in page) == ("total" in sample)
    assert ('id="error"' in page or "takes four, five or six" in page) == ("error" in sample)


def test_five_cards_as_a_hand_or_a_crib(client):
    assert [total_on(page_for(client, "2H4H6H8HKS", **crib)) for crib in ({}, {"crib": 1})] == [
        4,
        0,
    ]


def test_without_suits_none_is_shown_or_counted(client):
    page = page_for(client, "2 4 6 8 K")
    assert total_on(page) == 0
    assert "a flush and his nob were not counted" in page
    assert "data-card" not in page.partition('id="as-read"')[2]


def test_four_cards_give_the_score_with_each_starter(client):
    page = page_for(client, "5H 5C 5D JS")
    assert '<th scope="row">5</th><td>held</td><td>held</td><td>held</td><td>29</td>' in page
    assert page.partition('id="starters"')[2].count("<td>") == 52


def test_six_cards_give_all_the_discards_for_both_roles(client):
    page = page_for(client, "5H 5C JD 2S 3S KH")
    assert page.count('class="outcomes"') == 30
    assert re.findall(r'class="number">([\d.]+)', page)[:3] == ["12.43", "6.94", "19.37"]
    assert "equally likely" in page


def test_too_many_cards_or_markup_get_a_message_and_stay_as_typed(client):
    assert "Read 7 cards" in page_for(client, "A234567")
    assert "<b>x" not in page_for(client, "<b>x")


@pytest.mark.django_db
def test_the_rules_examples_are_scored_by_the_engine(client):
    page = client.get("/rules").text
    totals = re.findall(r'class="count-total">(\d+)', page)
    assert totals == ["12", "10", "29", "0", "4", "0", "15"]
    assert "Fifteen for 2 and a run of three for 3" in page
    assert "Wins 58% of its games against Medium." in client.get("/bots").text


def test_experts_view_follows_the_score(client):
    def best(**position):
        query = {"cards": "5C 5D 7H 8S 9C KD"} | position
        return client.get("/count", query).context["throws"][0]

    early, late = best(dealer=0), best(me=118, them=60, dealer=1)
    assert 0.3 < early.chance < 0.5
    assert late.chance > 0.999


@pytest.mark.parametrize("score", ["121", "-1", "x", "1.5"])
def test_a_bad_score_is_named_and_the_exact_means_stay(client, score):
    text = client.get("/count", {"cards": "5C 5D 7H 8S 9C KD", "them": score}).text
    assert "whole number from 0 to 120" in text
    assert 'id="non-dealer"' in text


def test_only_the_suits_and_ranks_that_were_typed_are_shown(client):
    answer = page_for(client, "5-5-J♥-x 8♥").partition('id="answer"')[2]
    assert set(re.findall(r'data-card="(..)"', answer)) == {"JH", "8H"}
    assert set(re.findall(r'class="card bare" role="img" aria-label="(\w+)"', answer)) == {"5", "x"}
    assert "makes no pair or run" in answer


SIX = "5H 5C JD 2S 3S KH"


def tables_on(page):
    return re.findall(r'<table [^>]*id="([\w-]+)"', page)


def marked_as_yours(page):
    cells = [cell for cell in page.split("<td>") if "Your discard</small>" in cell]
    return [set(re.findall(r'data-card="(..)"', cell)) for cell in cells]


@pytest.mark.parametrize(
    ("query", "first", "whose"),
    [
        (f"cards={SIX}&dealer=1", "dealer", "your"),
        (f"cards={SIX}&dealer=0", "non-dealer", "their"),
        (f"cards={SIX}&me=&them=", "non-dealer", "their"),
        (f"cards={SIX} my crib", "dealer", "your"),
        (f"cards={SIX} as pone", "non-dealer", "their"),
    ],
)
def test_the_table_for_the_crib_that_was_named_comes_first(client, query, first, whose):
    page = client.get(f"/count?{query}").text
    assert tables_on(page)[0] == first
    assert f"with {whose} crib" in page


def test_your_discard_is_marked_in_every_table(client):
    page = client.get(f"/count?cards={SIX}&dealer=0&threw=JD+5H").text
    assert marked_as_yours(page) == [{"5H", "JD"}] * 3
    assert marked_as_yours(page_for(client, SIX)) == []


@pytest.mark.parametrize(
    ("threw", "cause"),
    [
        *((threw, "must be two of these six cards") for threw in ("5H", "5H 9C", "5H 5C JD")),
        ("<b>", "is not a card"),
    ],
)
def test_a_discard_that_is_not_two_of_the_six_is_named_and_the_tables_stay(client, threw, cause):
    page = page_for(client, SIX, threw=threw)
    assert cause in page
    assert tables_on(page) == ["dealer", "non-dealer", "experts-throws"]


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("2H 4H 8H KS", 3),
        ("2H 4H 8H KH", 4),
        ("(KS) 2H 4H 8H", 3),
        ("cut KS, hand 2H 4H 8H", 3),
        ("5H + JH 2C 4D", 3),
        ("2 4 8 all hearts cut K", 3),
        ("2 4 8 K", 0),
        ("JH 2 4 cut 8H", 1),
        ("5 5 x cut 5", 14),
        ("crib: 2H 4H 6H 8H KS", 0),
    ],
)
def test_a_three_card_hand_as_people_type_it(client, cards, total):
    assert total_on(page_for(client, cards, rules="five-card")) == total


@pytest.mark.parametrize(
    ("cards", "rules", "words"),
    [
        ("5H, JH 2C 4D", "five-card", "The starter could be 5H or 4D"),
        ("2 4 8H cut K", "five-card", "could be meant for all three"),
        (
            "2H 4H 6H 8H (KS)",
            "five-card",
            "3 other cards; read 4 beside it, so say if it is a crib",
        ),
        ("2H 4H 8S KH", "five-card", "Three hearts with the starter, but a flush needs all three"),
        ("crib 2H 4H 8S", "five-card", "a crib takes four or five"),
        (SIX, "five-card", "Read 6 cards, and can use three, four or five"),
        ("2H 4H 8S", "partners", "it takes four or five"),
        (SIX, "seven-card", "is not a form; the forms are standard, short"),
    ],
)
def test_what_is_amiss_in_another_form_is_named(client, cards, rules, words):
    assert words in page_for(client, cards, rules=rules)


FIVE = "2H 4H 6H 8H KS"


@pytest.mark.parametrize(
    ("query", "total", "discards", "reading"),
    [
        (f"rules=five-card&cards={FIVE}", None, 10, "as a deal"),
        (f"rules=five-card&cards={FIVE}&crib=1", 0, 0, ""),
        (f"rules=five-card&cards={FIVE} my crib", 0, 10, "both ways: as a crib"),
        (f"rules=three-handed&cards={FIVE}", 4, 5, "both ways: as a hand"),
        (f"rules=partners&cards={FIVE}&crib=1", 0, 0, ""),
        ("rules=partners&cards=(KS) 2H 4H 6H 8H", 4, 0, ""),
        ("rules=partners&cards=5 5 x x 5", 20, 0, ""),
        (f"rules=partners&cards={FIVE}&dealer=1", None, 5, "as a deal"),
    ],
)
def test_five_cards_where_five_are_dealt(client, query, total, discards, reading):
    page = client.get(f"/count?{query}").text
    assert total_on(page) == total
    assert page.count('class="outcomes"') == 2 * discards
    assert ('id="reading"' in page) == bool(reading)
    assert reading in page.partition('id="reading"')[2].partition("</p>")[0]
    assert ("Ask Expert" in page) == bool(discards)


def test_three_cards_in_five_card_give_the_score_with_each_starter(client):
    page = page_for(client, "5H 5C 5D", rules="five-card")
    assert '<th scope="row">5</th><td>held</td><td>held</td><td>held</td><td>20</td>' in page


def test_a_throw_of_one_card_is_marked_and_its_cases_are_counted(client):
    page = page_for(client, FIVE, rules="partners", threw="KS")
    assert marked_as_yours(page) == [{"KS"}] * 2
    assert "all 713,460 cases of three other cards" in page
    assert "one of these five" in page_for(client, FIVE, rules="partners", threw="KS 2H")


def test_experts_view_of_five_card_with_no_scores_has_three_for_last(client):
    def throws(scores):
        return client.get(f"/count?rules=five-card&cards={FIVE}&dealer=1{scores}").context["throws"]

    assert throws("") == throws("&them=3")


def test_experts_view_of_a_short_game_takes_scores_up_to_60(client):
    assert "experts-throws" in tables_on(page := page_for(client, SIX, rules="short", me=60))
    assert '<input type="hidden" name="rules" value="short">' in page.partition('id="expert"')[2]
    assert "from 0 to 60" in page_for(client, SIX, rules="short", me=61)


def test_the_rules_lead_to_a_game_of_each_kind(client):
    page = client.get("/rules").text
    forms = ["short", "five-card", "three-handed", "partners"]
    assert re.findall(r'<h3 id="([\w-]+)"', page) == [*forms, "muggins", "matches"]
    links = re.findall(r'href="/new\?(.*?)"', page)
    assert links == [*(f"rules={form}" for form in forms), "muggins=1", "best_of=3"]
