"""A page leads with its lesson in a player's words, and folds its figures away."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.test import Client

from games.bots import exact
from games.bots.levels import LEVELS
from games.engine.moves import Discard
from games.engine.rules import FIVE_CARD
from games.gamelog.entries import entry_for
from games.models import Game, Review
from games.store import reviews
from study.single_hands import solo
from tests.study import test_reviews_by_form as by_form
from tests.study.test_drills import BAD, BEST, FIVES
from tests.study.test_review_page import page, resigned_after, reviewed
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import client_of, play_until, players_of, state_of, submit

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]

A_FIGURE = r"\d\.\d|%"
BUILDERS_WORDS = r"(?i)seed|receipt|assist|expert/\d|\bmodel\b"


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html.partition("<main")[2])).split())


def unfolded(html):
    innermost = r"(?s)<details(?:(?!<details).)*?</details>"
    while re.search(innermost, html):
        html = re.sub(innermost, "", html)
    return words(html)


def test_a_review_opens_with_the_result_what_went_well_and_one_lesson():
    game = reviewed(resigned_after(3))
    text = page(game).text
    said = unfolded(re.sub(r'id="summary">[^<]+', ">", text))
    mine = [d.verdict for hand in reviews.read(game.review) for d in hand.decisions if d.seat == 0]
    worst = max(mine, key=lambda verdict: verdict.chance_lost)
    parts = [
        "You resigned.",
        "What went well",
        "You laid a good",
        "One thing to learn",
        worst.reason,
    ]
    assert re.search(".*".join(map(re.escape, parts)), said)
    assert not re.search(A_FIGURE, said)
    assert not re.search(BUILDERS_WORDS, words(text))
    assert f'href="/verify?game={game.id}"' in text
    assert "What went well" not in page(game, Client()).text


def test_an_early_reviews_sentence_is_among_its_figures():
    stored = Review.objects.get(game=(game := reviewed(resigned_after(3))))
    for hand in stored.hands:
        for judged in hand["decisions"]:
            judged["verdict"]["reason"] = "On average that pegs 0.6 more."
    stored.save()
    text = page(game).text
    assert "that pegs 0.6 more" in text
    assert "that pegs 0.6 more" not in unfolded(text)
    assert re.search("One thing to learn The best (throw|card) was", unfolded(text))


def test_a_review_starts_the_next_game_at_the_same_level():
    game = reviewed(resigned_after(0))
    offer = r'<form method="post" action="([^"]+)">.*?name="level" value="(\w+)">'
    address, level = re.search(offer, page(game).text.partition("<main")[2], re.DOTALL).groups()
    client_of(players_of(game)[0]).post(address, {"level": level})
    assert Game.objects.exclude(pk=game.pk).get().seats.last().level == game.seats.last().level


def test_the_next_game_of_another_form_is_set_up_as_this_one_was():
    text = by_form.page(by_form.reviewed(replace(FIVE_CARD, muggins=True), hands=0))
    assert 'href="/new?rules=five-card&level=medium&muggins=1">Play again' in text


@pytest.mark.parametrize(("answer", "lead"), [(BEST, "Right. You kept"), (BAD, "Not right. Keep")])
def test_a_drills_answer_is_its_lesson(client, answer, lead):
    said = unfolded(client.post(FIVES, answer, follow=True).text)
    assert f"{lead} the three fives and the jack for" in said
    assert not re.search(A_FIGURE, said)


def test_a_position_leads_with_what_to_do(client):
    said = unfolded(client.get("/position", {"cards": "5H 5C JD 2S 3S KH", "dealer": 1}).text)
    assert re.search("What to throw Throw .+ That keeps", said)
    assert not re.search(A_FIGURE, said)


@pytest.mark.parametrize(
    ("place", "lead"), [(0, "The best throw. You"), (-1, "There was a better")]
)
def test_a_single_hand_ends_with_its_lesson(place, lead):
    game = solo.begin(PlayerFactory(pace="instant"), solo.Solo(LEVELS["easy"], "lesson"))
    state = state_of(game).hands[0].state
    thrown = exact.options(state.held[0], dealer=state.dealer == 0)[place].thrown
    submit(game, entry_for(Discard(0, thrown)))
    assert f'id="lesson"><b>{lead}' in Live(play_until(game, "over")).page(0)


@pytest.mark.parametrize(
    "path", ["/drills", "/count?cards=5H5CJD2S3SKH", "/rules", "/strategy", "/bots", "/learn"]
)
def test_no_builders_word_is_used(client, path):
    assert not re.search(BUILDERS_WORDS, words(client.get(path).text))
