"""A player's games and decisions, a club's results, and scoring."""

import csv
import json
from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command

from competitions.clubs import publishing
from competitions.models import Night, Stage
from games.gamelog.entries import Act, Entry
from games.models import Review
from games.play import house_bot
from games.store import reviews
from games.store.changes import changing
from tests.support.api import Program
from tests.support.clubs import club_of, past_night
from tests.support.factories import PlayerFactory
from tests.support.stored_games import computer_game, friends_game, play_until, state_of, submit

pytestmark = pytest.mark.django_db


def every(program, path, **query):
    name, page = path.rpartition("/")[2], {"next": ""}
    while page["next"] is not None:
        page = program.get(path, cursor=page["next"], **query)
        yield page[name]


def test_me_says_whose_the_token_is_and_notes_its_use():
    person = Program(PlayerFactory(name="Ann"))
    assert person.player.tokens.get().used_at is None
    assert person.get("/me") == {"name": "Ann", "kind": "person", "bot": False}
    assert person.player.tokens.get().used_at
    assert Program.bot().get("/me") == {"name": "Pegger", "kind": "bot", "bot": True}


def test_games_come_a_page_at_a_time_though_they_began_together(monkeypatch, clock):
    monkeypatch.setattr("api.limits.GAMES_A_PAGE", 2)
    person = Program(PlayerFactory())
    games = [computer_game(person.player) for _ in range(5)]
    submit(games[0], Entry(Act.RESIGN, 0))
    computer_game()
    pages = list(every(person, "/me/games"))
    assert [[each["id"] for each in page] for page in pages] == [
        [game.id for game in games[::-1][n : n + 2]] for n in (0, 2, 4)
    ]
    assert pages[2][0]["result"] == {"winner": 1, "reason": "resigned", "skunks": 0}
    assert sum(map(len, every(person, "/me/games", waiting=True))) == 4
    assert person.ask("GET", "/me/games", cursor="made up").status_code == 422


def test_decisions_add_up_to_the_review_and_leave_out_the_house_bots(monkeypatch):
    person = Program(PlayerFactory())
    game = friends_game(person.player)
    with changing(game.id) as table:
        house_bot.stand_in(table, table.seats[0])
    submit(play_until(game, "show"), Entry(Act.READY, 0))
    submit(game, Entry(Act.READY, 1))
    submit(play_until(game, "show"), Entry(Act.RESIGN, 1))
    assert person.get("/me/decisions") == {"decisions": [], "being_reviewed": 1, "next": None}
    reviews.complete(game.id)

    made = person.get("/me/decisions")["decisions"]
    [discard] = [each for each in made if each["decision"] == "discard"]
    second = state_of(game).hands[1].state
    assert discard["held"] == [str(card) for card in sorted(second.deal.hands[0])]
    assert discard["chosen"] == [str(card) for card in sorted(second.discards[0])]
    assert all({*each["chosen"], *each["best"]} <= {*each["held"]} for each in made)
    total = sum(Review.objects.get().given_away[0])
    assert sum(each["points_lost"] for each in made) == pytest.approx(total, abs=0.001)
    assert total > 0
    assert person.get("/me/decisions", since="2999-01-01")["decisions"] == []

    text = person.ask("GET", "/me/decisions.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["chosen"].split() for row in rows] == [each["chosen"] for each in made]
    monkeypatch.setattr("api.limits.REVIEWS_A_FILE", 0)
    assert person.ask("GET", "/me/decisions.csv").json()["code"] == "too_many_games"


def test_a_member_reads_a_clubs_results_and_an_outsider_what_it_publishes(monkeypatch):
    monkeypatch.setattr("api.limits.NIGHTS_OF_GAMES_A_PAGE", 1)
    [organiser] = club_of(1)
    club, member = organiser.club, Program(organiser.player)
    first = past_night(club, date(2026, 1, 6), [("Ann Lee", "Bo", 35), ("Cy", None, 10)])
    past_night(club, date(2026, 1, 13), [("Bo", "Ann Lee", 4)])
    Night.objects.create(club=club, date=date(2026, 1, 20), where="boards", stage=Stage.SIGN_UP)
    publishing.show_by_initials(club.members.get(name="Ann Lee"), is_on=True)
    publishing.publish(club, is_on=True)
    path = f"/clubs/{member.get('/clubs')['clubs'][0]['id']}"

    for reader, ann, nights in ((member, "Ann Lee", 3), (Program(), "A. L.", 2)):
        games = [each for page in every(reader, f"{path}/games") for each in page]
        assert [(each["winner"], each["loser"], each["spread"]) for each in games] == [
            ("Bo", ann, 4), (ann, "Bo", 35), ("Cy", None, 10),
        ]  # fmt: skip
        assert len(reader.get(f"{path}/nights")["nights"]) == nights
        [season] = reader.get(f"{path}/seasons")["seasons"]
        for which, spread in (({"season": season["id"]}, 31), ({}, 31), ({"night": first.pk}, 35)):
            top = reader.get(f"{path}/standings", **which)["standings"][0]
            assert (top["player"], top["game_points"], top["spread"]) == (ann, 3, spread)

    elsewhere = past_night(club_of(1, "Others")[0].club, date(2026, 1, 6), [("Di", "Ed", 1)])
    for which in ({"night": elsewhere.pk}, {"season": elsewhere.season_id}):
        for rows in ("games", "standings"):
            assert member.ask("GET", f"{path}/{rows}", **which).status_code == 404


@pytest.mark.parametrize(
    ("command", "cards", "flag"),
    [("score", "2h 4h 6h 8h 10s", "crib"), ("discard", "5H 5C JD 2S 3S KH", "dealer")],
)
def test_scoring_answers_as_the_command_does(command, cards, flag):
    call_command(command, cards, "--json", f"--{flag}", stdout=(printed := StringIO()))
    answer = Program().get(f"/{command}", cards=cards, **{flag: "true"})
    assert answer == json.loads(printed.getvalue())
    refused = Program().ask("GET", f"/{command}", cards=f"{cards} {cards}")
    assert (refused.status_code, refused.json()["code"]) == (422, "invalid")


def test_a_position_is_ranked():
    found = Program().get("/position", cards="4C 7D 9H KS", play="KS 5D", me=100, them=105)
    assert found["decision"] == "play"
    assert sorted(each["cards"] for each in found["options"]) == [["4C"], ["7D"], ["9H"]]
    assert Program().ask("GET", "/position", cards="4C", rules="partners").status_code == 422
