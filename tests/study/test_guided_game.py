import re
from collections import Counter
from dataclasses import replace

import pytest

from games.engine.events import CountEnded, Laid
from games.gamelog.acts import extend
from games.gamelog.earlier import after_moves, at_the_count
from games.gamelog.entries import Act, Entry
from games.gamelog.view import table_view
from games.models import Game, HandRecord
from records.statistics import statistics
from study.guided.game import MASTER
from study.guided.lessons import WAITING, guide, teaching
from table.scene.own_count import held_back
from tests.support.factories import PlayerFactory
from tests.support.guided import dealt, played
from tests.support.stored_games import client_of, play_until, state_of, step, submit

IDEAS = {"crib", "own crib", "starter", "fifteens", "pairs", "runs", "show", "own count", "board"}
LEARNERS = [(level, whim) for level in ("easy", "gentle", "medium") for whim in range(10)]


@pytest.mark.parametrize(("level", "whim"), LEARNERS)
def test_every_idea_is_taught_once_and_briefly_however_it_is_played(level, whim):
    game = played(MASTER, level, whim)
    told = teaching(table_view(game, 0))
    times = Counter(name for _, names in told for name in names)
    assert set(times) >= IDEAS
    assert times.keys() & {"go", "their go"}
    assert set(times.values()) == {1}
    assert max(len(words) for words, _ in told) <= 210
    assert 3 <= len(game.hands) <= 7


def test_what_it_said_at_a_moment_never_changes():
    game = played(MASTER, "gentle", 0)
    told = [words for words, _ in teaching(table_view(game, 0))]
    for hand in game.hands:
        for moves in range(len(hand.moves)):
            assert guide(table_view(after_moves(game, hand.number, moves), 0)) in [*told, WAITING]


def test_a_card_that_it_says_will_score_does():
    game, advised = played(MASTER, "medium", 0), 0
    for hand in game.hands:
        for moves, move in enumerate(hand.moves):
            words = guide(table_view(after_moves(game, hand.number, moves), 0))
            if move.seat == 0 and (advice := re.search(r"Lay your \w+ for (\d+) points", words)):
                events = after_moves(game, hand.number, moves + 1).hands[-1].state.events
                laid = [event for event in events if isinstance(event, Laid)][-1]
                assert sum(item.points for item in laid.items) >= int(advice[1])
                advised += 1
    assert advised


@pytest.mark.django_db
def test_it_says_that_its_deals_are_chosen_and_is_resumed_until_it_is_over():
    client = client_of(PlayerFactory(pace="instant"))
    assert "The deals in this game are chosen" in client.get("/learn").text
    assert not Game.objects.exists()

    address = client.post("/learn").url
    page = client.get(address).text
    assert "Chosen deals" in page
    assert 'id="badge"' not in page
    assert client.get("/learn").url == client.post("/learn").url == address
    assert "Your guided game" in client.get("/").text

    submit(Game.objects.get(), Entry(Act.RESIGN, 0))
    page = client.get(address).text
    assert "Play a real game" in page
    assert '<form id="real-game"' in page
    assert "Rematch" not in page
    assert client.get("/learn").status_code == 200


@pytest.mark.django_db
def test_its_player_counts_from_the_second_hand_and_none_of_it_is_on_their_record():
    client = client_of(me := PlayerFactory(pace="instant"))
    address = client.post("/learn").url
    game = play_until(Game.objects.get(), "show")
    assert 'id="to-count"' not in client.get(address).text
    step(game)
    play_until(game, "show")
    assert 'id="to-count"' in client.get(address).text

    play_until(game, "over")
    assert state_of(game).result.reason == "61"
    assert not HandRecord.objects.filter(on_record=True).exists()
    assert statistics(me).games == []


@pytest.mark.django_db
def test_the_lobby_offers_it_to_a_newcomer_and_uses_no_word_of_the_game():
    client = client_of(PlayerFactory())
    page = client.get("/").text
    assert "Never played?" in page
    in_sight = re.sub(r"<[^>]*>", " ", page[page.index("<header") : page.index("</main>")])
    assert not re.findall(r"(?i)\b(?:crib|peg|seed|rated|unrated|starter|skunk)s?\b", in_sight)
    client.post("/play", {"level": "gentle"})
    assert "Never played?" not in client.get("/").text


def test_only_someone_who_played_to_the_end_is_told_that_they_can_play():
    assert "You can play cribbage" in guide(table_view(played(MASTER, "gentle", 0), 0))
    resigned = extend(dealt(MASTER), Entry(Act.RESIGN, 0))
    assert guide(table_view(resigned, 0)).startswith("This game ended early.")


def test_it_asks_for_check_only_until_the_count_is_given():
    game = played(MASTER, "gentle", 0)
    counted = replace(at_the_count(game, 2), result=None)
    assert "press Check" in guide(table_view(held_back(counted, 0, {}), 0))
    assert "Press Next hand" in guide(table_view(counted, 0))


def test_a_card_that_is_sure_to_peg_for_last_is_never_said_to_score_nothing():
    told = 0
    for level, whim in LEARNERS:
        game = played(MASTER, level, whim)
        for hand in game.hands:
            for moves, move in enumerate(hand.moves):
                if (move.seat, move.act) != (0, Act.PLAY):
                    continue
                before = after_moves(game, hand.number, moves)
                words, state = guide(table_view(before, 0)), before.hands[-1].state
                if "the last card will be yours" in words:
                    later = hand.state.events[len(state.events) :]
                    end = next((each for each in later if isinstance(each, CountEnded)), None)
                    assert end.seat == 0 if end else hand is game.hands[-1]
                    told += 1
                assert state.held[1] or not re.search("Nothing scores|[Ll]ay any", words)
    assert told
