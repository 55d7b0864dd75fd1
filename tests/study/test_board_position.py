import re

import pytest

from games.bots.expert.estimates import before_the_deal
from games.bots.levels import LEVELS
from games.engine.rules import STANDARD
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed
from games.lobby import starting
from games.lobby.set_up import SetUp
from games.play import presence
from games.review.par import par_holes
from games.store.changes import append, changing
from study.single_hands import solo
from tests.support.factories import PlayerFactory
from tests.support.positions import DEALT_FIVE, name_of
from tests.support.stored_games import (
    client_of,
    computer_game,
    friends_game,
    open_seeds,
    play_until,
    state_of,
    submit,
)

pytestmark = pytest.mark.django_db


def shown(player, game):
    page = client_of(player).get(game.get_absolute_url()).text
    return re.findall(r"<b>(\d+)%</b> to win, <a [^>]+>([^<]+)<", page)


def turn(player, on):
    choices = {"pace": "normal", "only": "board_position"} | (
        {"board_position": "on"} if on else {}
    )
    assert client_of(player).post("/settings/table", choices).status_code == 200


def test_par_holes_are_where_the_books_put_them():
    """Colvert and Schell have the dealer at about 17, 43, 69 and 95."""
    assert par_holes(STANDARD, dealer=True) == (15, 42, 69, 96)
    assert par_holes(STANDARD, dealer=False) == (2, 28, 55, 82, 112)


def test_each_deal_shows_the_chances_and_par_and_is_assisted():
    game = computer_game(me := PlayerFactory(board_position=True, pace="instant"))
    dealer, other = ("56", "par 15"), ("44", "par 2")
    first = state_of(game).hands[0].state.dealer
    assert shown(me, game) == ([other, dealer] if first else [dealer, other])

    submit(play_until(game, "show"), Entry(Act.READY, 0))
    state = state_of(game)
    assert shown(me, game)[0][0] == f"{100 * before_the_deal(state.scores, 1 - first)[0]:.0f}"
    assert [hand.assisted for hand in state.hands] == [True, True]
    assert game.log.filter(act=Act.BOARD_POSITION).count() == 2


@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_with_five_cards_each_side_has_its_chance_as_dealt_and_no_par(rules):
    me = PlayerFactory(board_position=True, pace="instant")
    game = open_seeds(starting.play_computer(me, LEVELS["easy"], set_up=SetUp(rules)))
    dealt, page = state_of(game).hands[0].as_dealt, client_of(me).get(game.get_absolute_url()).text
    chances = before_the_deal(dealt.scores, dealt.dealer, rules)
    assert re.findall(r"<b>(\d+%)</b> to win<", page) == [f"{each:.0%}" for each in chances]


@pytest.mark.django_db(transaction=True)
def test_turned_on_at_the_table_it_shows_at_once_and_the_game_stays_assisted():
    game = computer_game(me := PlayerFactory(pace="instant"))
    presence.arrive(game.id, 0)
    assert (shown(me, game), state_of(game).assisted) == ([], False)
    turn(me, on=True)
    assert (len(shown(me, game)), state_of(game).assisted) == (2, True)
    turn(me, on=False)
    assert (shown(me, game), state_of(game).assisted) == ([], True)


def test_it_is_never_shown_against_a_person_or_in_a_single_hand():
    me = PlayerFactory(board_position=True, pace="instant")
    single = solo.begin(me, solo.Solo(LEVELS["easy"], "a"))
    for game in (single, friends := friends_game(me)):
        play_until(game, "play")
        assert (shown(me, game), state_of(game).assisted) == ([], False)
    with pytest.raises(NotAllowed), changing(friends.id) as table:
        append(table, Entry(Act.BOARD_POSITION, 0))


def test_the_strategy_page_lists_the_par_holes(client):
    assert "<td>15, 42, 69, 96</td>" in client.get("/strategy").text
