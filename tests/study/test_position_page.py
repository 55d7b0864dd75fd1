import html
import os
import re
from concurrent.futures import wait

import pytest
from django.urls import reverse

from games.bots.cores import STUDY
from games.gamelog.entries import Act, Entry
from games.models import Game, Review
from games.store import reviews
from tests.support.stored_games import client_of, friends_game, play_until, players_of, submit
from web import limits

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]

SIX = {"cards": "5H 5C JD 2S 3S KH", "me": 100, "them": 112}


def rows(page):
    """Each choice's cards, points and chance."""
    found = re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', page, re.DOTALL)
    return [
        (
            re.findall(r'data-card="(..)"', cards),
            *(
                float(n.replace("\N{MINUS SIGN}", "-"))
                for n in re.findall(r">(.?[\d.]+)%?<", figures)
            ),
        )
        for cards, figures in found
    ]


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{words}<', page)[1])


def test_every_discard_is_ranked_by_chance_or_by_points_with_a_reason(client):
    page = client.get("/position", SIX).text
    by_chance, by_points = rows(page), rows(client.get(link(page, "Points")).text)
    assert len(by_chance) == 15
    assert sorted(by_chance) == sorted(by_points)
    assert [row[2] for row in by_chance] == sorted((row[2] for row in by_chance), reverse=True)
    assert [row[1] for row in by_points] == sorted((row[1] for row in by_points), reverse=True)
    assert by_chance != by_points
    assert page.count("Compare ") == 14


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        ("cards=A+4+5+6+T+K&me=120&them=119&dealer=1", "the play should settle it", "in the hand"),
        ("cards=4+7+9+K&me=118&them=119&starter=8", "the reply to the nine pegs out", "averages"),
        ("cards=2+3+9+K&play=9+6+2+4&me=119&them=2", "It pegs out.", "reply pegs out"),
    ],
)
def test_near_the_end_the_reasons_are_about_the_holes_to_go(client, query, said, unsaid):
    page = client.get(f"/position?{query}").text
    assert said in page
    assert unsaid not in page


def test_the_link_to_share_gives_the_same_answer_with_nothing_assumed(client):
    page = client.get("/position", {"cards": "4 7 9 K", "starter": "8", "me": 118}).text
    shared = client.get(html.unescape(re.search(r'data-copy="([^"]+)"', page)[1])).text
    assert rows(shared) == rows(page)
    assert len(rows(page)) == 4
    assert ('id="assumed"' in page, 'id="assumed"' in shared) == (True, False)


@pytest.mark.parametrize(
    ("more", "throws", "crib"),
    [
        ({"rules": "five-card"}, 10, "Their crib"),
        ({"rules": "three-handed", "third": 40}, 5, "The dealer’s crib"),
        ({"rules": "partners", "deals": "partner"}, 5, "Your partner’s crib"),
    ],
)
def test_five_cards_are_ranked_with_their_chances(client, more, throws, crib):
    page = client.get("/position", {"cards": "5H 5C JD 2S 3S"} | more).text
    assert [len(row) for row in rows(page)] == [3] * throws
    assert crib in page
    assert ("Play on from here" in page) is (more["rules"] == "five-card")


def test_only_a_position_of_two_players_is_played_on(client):
    page = client.get(reverse("play-on"), {"cards": "5H 5C JD 2S 3S", "rules": "partners"})
    assert "Only a game of two players" in page.text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cards": "<b>5H</b>"}, "card"),
        ({"cards": "5 " * 200}, "too long"),
        ({"me": "ten"}, "A score is a whole number"),
        ({"me": "9" * 5000}, "A score is a whole number"),
        ({"rules": "noddy"}, "is not a form"),
        ({"play": "5H"}, "say which you threw"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(client, change, cause):
    page = client.get("/position", SIX | change).text
    assert cause in re.search(r'id="error" role="alert">(.*?)</p>', page)[1]
    assert f'value="{html.escape((SIX | change)["cards"])}"' in page
    assert 'id="choices"' not in page
    for path in ("/position/play", "/drills/discards"):
        assert client.get(path, SIX | change).status_code == 404


def test_playing_on_shows_none_of_their_cards_until_laid_and_stores_nothing(client):
    address = client.get(link(client.get("/position", SIX).text, "Play on from here")).url
    page = client.get(address := f"{address}&throw=2S&throw=3S").text
    while usable := re.findall(r'name="lay" value="(..)" aria-label="[^"]+">', page):
        laid = re.findall(r'They laid <span class="chip" data-card="(..)"', page)
        on_view = set(re.findall(r'data-card="(..)"', page))
        assert len(on_view - {*SIX["cards"].split(), *laid}) == 1  # the starter
        page = client.get(address := f"{address}&lay={usable[0]}").text
    assert 'id="outcome"' in page
    assert page.count('class="count seat-') == 3
    assert not Game.objects.exists()


def test_every_decision_of_a_review_opens_with_the_same_figures():
    submit(game := play_until(friends_game(), "show"), Entry(Act.RESIGN, 0))
    reviews.complete(game.id)
    client, [hand] = client_of(players_of(game)[0]), reviews.read(Review.objects.get())
    assert {each.is_discard for each in hand.decisions} == {True, False}
    for judged in hand.decisions:
        replay = client.get(f"/g/{game.id}/review?step={judged.step}", HTTP_HX_TARGET="replay").text
        page = client.get(link(replay, "Try other cards")).text
        assert [row[2] for row in rows(page)] == [
            round(100 * each.chance, 1) for each in judged.verdict.options
        ]
        assert page.count(">Chosen<") == 1


def test_a_table_between_people_has_no_link_to_any_help():
    game = play_until(friends_game(), "play")
    page = client_of(players_of(game)[0]).get(game.get_absolute_url()).text
    assert re.findall(r'href="/(?:position|drills|strategy|count)', page) == []


@pytest.fixture
def a_busy_child(tmp_path):
    """It waits to read from a pipe, with as much behind that as is allowed."""
    os.mkfifo(pipe := tmp_path / "pipe")
    work = [pipe.read_text, *[int] * (limits.STUDIES_WAITING - 1)]
    answers = list(map(STUDY.submit, work))
    yield
    pipe.write_text("")
    wait(answers)


@pytest.mark.usefixtures("a_busy_child")
def test_it_is_turned_away_when_too_much_is_waiting_for_the_child(client):
    for path, query in (
        ("/position", SIX),
        ("/position/play", SIX | {"seed": "a"}),
        ("/drills/pegging", {}),
    ):
        assert client.get(path, query).status_code == 429


ENDGAME = {"cards": "4 7 9 K", "threw": "2 A", "play": "K 5", "me": 118, "them": 119}


def test_with_no_starter_the_figures_average_every_one(client):
    def chances(**more):
        page = client.get("/position", ENDGAME | more).text
        return {cards[0][0]: chance for cards, _, chance in rows(page)}

    by_starter = {rank: chances(starter=rank) for rank in "A23456789TJQK"}
    left = {rank: 4 - "479K2A5".count(rank) for rank in by_starter}
    for card, chance in chances().items():
        mean = sum(by_starter[rank][card] * left[rank] for rank in left) / sum(left.values())
        assert chance == pytest.approx(mean, abs=0.11)
    bests = [max(each.values()) for each in by_starter.values()]
    assert min(bests) < max(chances().values()) < max(bests)


def test_a_starter_that_was_not_given_is_neither_shown_nor_put_in_a_link(client):
    page = client.get("/position", ENDGAME | {"threw": ""}).text
    assert "Any starter" in page
    assert "starter=" not in page
    assert rows(client.get(html.unescape(re.search(r'data-copy="([^"]+)"', page)[1])).text) == rows(
        page
    )
    turned = {
        client.get("/position/play", ENDGAME | {"seed": seed}).context["felt"].view.starter
        for seed in "abcd"
    }
    assert len(turned) > 1


def test_the_discard_is_asked_for_when_the_crib_can_decide_the_game(client):
    query = {"cards": "2 4 8 Q", "starter": "K", "play": "9", "me": 112, "them": 110, "dealer": 1}
    assert "Say which cards you threw" in client.get("/position", query).text
    assert rows(client.get("/position", query | {"threw": "5 5"}).text)


def test_no_reason_speaks_of_a_reply_when_they_have_no_cards(client):
    query = {"cards": "KS QD 9D 8C", "play": "KH KS 4D 2D AD", "dealer": 1}
    page = client.get("/position", query).text
    assert len(rows(page)) == 3
    assert not re.search("less to score on|Their reply|they can’t make|If they pair", page)


def test_no_choice_is_said_to_get_home_first_when_none_can(client):
    page = client.get("/position", {"cards": "4 7 9 K", "play": "K 3", "me": 60, "them": 120}).text
    assert {chance for *_, chance in rows(page)} == {0.0}
    assert "as good as lost" in page
    assert "home first" not in page
