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
    assert page.count('class="spread"') == 30
    assert re.findall(r'class="number">([\d.]+)', page)[:3] == ["12.43", "6.94", "19.37"]
    assert "equally likely" in page


def test_too_many_cards_or_markup_get_a_message_and_stay_as_typed(client):
    assert "Read 7 cards" in page_for(client, "A234567")
    assert "<b>x" not in page_for(client, "<b>x")


def test_the_rules_examples_are_scored_by_the_engine(client):
    page = client.get("/rules").text
    assert re.findall(r'class="count-total">(\d+)', page) == ["12", "10", "29", "0", "4", "0"]
    assert "Fifteen for 2 and a run of three for 3" in page
    assert "Beats Medium in" in client.get("/bots").text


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


@pytest.mark.parametrize("threw", ["5H", "5H 9C", "5 J", "5H 5C JD", "<b>"])
def test_a_discard_that_is_not_two_of_the_six_is_named_and_the_tables_stay(client, threw):
    page = page_for(client, SIX, threw=threw)
    assert "must be two of these six cards" in page
    assert tables_on(page) == ["dealer", "non-dealer", "experts-throws"]
