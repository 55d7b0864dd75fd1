"""A hidden card or an unopened seed never leaves the server."""

import json
import random
import re
from dataclasses import replace

import pytest
from channels.db import database_sync_to_async as in_db

from games.bots.observation import observe
from games.engine.cards import PACK
from games.engine.deal import hand_seed
from games.engine.view import seat_view
from games.gamelog.receipt import receipt
from games.gamelog.view import table_view
from games.sockets.screen import Screen
from games.store import tables
from tests.hands import known_cards, random_entry, with_hidden_cards_changed
from tests.sockets import Socket, message_for
from tests.stored_games import client_of, friends_game, players_of, state_of, step


def dealt_anew(game_state, seat, chance):
    """The same game as far as `seat` can know, with every card hidden from it changed."""
    hand = game_state.hands[-1]
    state = with_hidden_cards_changed(hand.state, seat, chance)
    moves = tuple(replace(move, value="") for move in hand.moves)
    hand = replace(hand, state=state, seed="0" * 64, moves=moves)  # and so another deck
    return replace(game_state, hands=(*game_state.hands[:-1], hand))


@pytest.mark.django_db
def test_dealing_the_hidden_cards_anew_changes_nothing_that_a_seat_is_given():
    chance = random.Random(1)
    game = friends_game()
    while len((table := tables.load(game.id)).state.hands) < 4:
        for seat in (0, 1, None) if table.state.to_move else ():
            twin = replace(table, match=dealt_anew(table.state, seat, chance))
            assert twin.state.hands[-1].state != table.state.hands[-1].state
            assert table_view(twin.state, seat) == table_view(table.state, seat)
            assert Screen(seat, "").update(twin) == Screen(seat, "").update(table)
            assert receipt(twin.state, [], "") == receipt(table.state, [], "")
            if seat is not None:
                views = [seat_view(each.state.hands[-1].state, seat) for each in (twin, table)]
                assert observe(views[0], "") == observe(views[1], "")
        step(game, chance)


def cards_in(text):
    """Cards by code or by name, except in the definitions of the suits and the board's outline."""
    text = re.sub(r'<svg class="definitions".*?</svg>', "", text, flags=re.DOTALL)
    words = set(re.findall(r"\w+", text))
    return {card for card in PACK if str(card) in words or card.name in text.lower()}


def without_earlier_hands(page):
    return re.sub(r'<div id="past-hands">.*?</section>', "", page, flags=re.DOTALL)


@pytest.mark.django_db(transaction=True)
async def test_no_page_socket_or_receipt_of_a_whole_game_holds_a_secret():
    chance = random.Random(2)
    game = await in_db(friends_game)()
    players = await in_db(players_of)(game)
    clients = [client_of(player) for player in players]
    address = game.get_absolute_url()
    state = await in_db(state_of)(game)
    master = state.commitments[0].master

    async with Socket(game, players[0]) as north, Socket(game, players[1]) as south:
        sockets = [north, south]
        frames = [[socket.greeting, *await socket.news()] for socket in sockets]
        while not state.result:
            hand = state.hands[-1]
            counted = hand.number - (not hand.is_counted)
            secrets = [master, *(hand_seed(master, counted + ahead) for ahead in (1, 2))]
            for seat, client in enumerate(clients):
                page = (await in_db(client.get)(address)).text
                paper = (await in_db(client.get)(f"{address}/receipt.json")).text
                everything = page + paper + json.dumps(frames[seat])
                assert not [secret for secret in secrets if secret in everything]
                assert len(json.loads(paper)["hands"]) == counted
                if not hand.is_counted:
                    cut = sum(state.cut.rounds, ()) if hand.number == 1 else ()
                    known = {*known_cards(hand.state, seat), *cut}
                    assert cards_in(without_earlier_hands(page)) == known
                    parts = [
                        frame["parts"] | {"past_hands": "", "past_hand": ""}
                        for frame in frames[seat]
                    ]
                    assert set(hand.state.held[seat]) <= cards_in(json.dumps(parts)) <= known

            entry = random_entry(state, chance)
            await sockets[entry.seat].send(message_for(entry, state))
            frames[entry.seat] = [await sockets[entry.seat].receive()]
            frames[1 - entry.seat] = [await sockets[1 - entry.seat].receive()]
            state = await in_db(state_of)(game)

    assert master in frames[0][-1]["parts"]["fairness"]
