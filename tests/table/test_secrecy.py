"""A hidden card or an unopened seed never leaves the server."""

import json
import random
import re
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
from channels.db import database_sync_to_async as in_db
from django.test import Client

from api.tokens import Holder
from api.v1.games import as_seen_by
from games.bots.observation import observe
from games.engine import muggins
from games.engine.cards import PACK
from games.engine.deal import hand_seed
from games.engine.draws import sha256
from games.engine.events import Shown
from games.engine.muggins import truth
from games.engine.view import seat_view
from games.gamelog.entries import Act, Entry
from games.gamelog.receipt import receipt
from games.gamelog.view import table_view
from games.lobby import gathering
from games.store import loading
from table.screen import Screen, WatchersScreen
from tests.support.api import Program, answer_to
from tests.support.hands import known_cards, random_entry, with_hidden_cards_changed
from tests.support.sockets import Socket, message_for, watcher_of
from tests.support.stored_games import (
    client_of,
    forget,
    open_seeds,
    players_of,
    room_of,
    state_of,
    step,
    submit,
)

pytestmark = pytest.mark.sqlite_only

OTHER_FORMS = [
    "short",
    "five-card",
    "three-handed",
    "partners",
    "short+muggins",
    "five-card+muggins",
]


def dealt_anew(game_state, seat, chance):
    """The same game as far as `seat` can know, with every card hidden from it changed."""
    hand = game_state.hands[-1]
    state = with_hidden_cards_changed(hand.state, seat, chance)
    moves = tuple(replace(move, value="") for move in hand.moves)
    hand = replace(hand, state=state, seed="0" * 64, moves=moves)  # and so another deck
    return replace(game_state, hands=(*game_state.hands[:-1], hand))


@pytest.mark.django_db
@pytest.mark.parametrize(("form", "hands"), [("standard", 2), *((f, 1) for f in OTHER_FORMS)])
def test_dealing_the_hidden_cards_anew_changes_nothing_that_a_seat_is_given(form, hands):
    chance = random.Random(1)
    game = open_seeds(room_of(form))
    while len((table := loading.load(game.id)).state.hands) <= hands:
        for seat in (*table.state.people, None) if table.state.to_move else ():
            twin = replace(table, state=dealt_anew(table.state, seat, chance))
            is_all_shown = table.state.phase == "show"  # or may be, under muggins
            assert is_all_shown or twin.state.hands[-1].state != table.state.hands[-1].state
            assert table_view(twin.state, seat) == table_view(table.state, seat)
            assert Screen(seat, "").update(twin) == Screen(seat, "").update(table)
            assert receipt(twin.state, [], "") == receipt(table.state, [], "")
            if seat is None:
                assert WatchersScreen().update(twin) == WatchersScreen().update(table)
            else:
                views = [seat_view(each.state.hands[-1].state, seat) for each in (twin, table)]
                assert observe(views[0], "") == observe(views[1], "")
                bot = Holder(table.seats[seat].player_id, is_bot=True)
                assert as_seen_by(bot, twin) == as_seen_by(bot, table)
        step(game, chance)


def cards_in(text):
    """Cards by code or by name, except in the definitions of the suits and the board's outline."""
    text = re.sub(r'<svg class="definitions".*?</svg>', "", text, flags=re.DOTALL)
    text = re.sub(r"Only the jack of \w+, the starter", "", text)  # It says nothing of who has it.
    words = set(re.findall(r"\w+", text))
    text = text.lower()
    return {card for card in PACK if str(card) in words or card.name in text}


def without_earlier_hands(page):
    return re.sub(r'<div id="past-hands">.*?</section>', "", page, flags=re.DOTALL)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("form", "hands"), [("standard", 1), ("short", 99), *((f, 1) for f in OTHER_FORMS[1:])]
)
async def test_no_page_socket_or_receipt_holds_a_secret(form, hands):
    chance = random.Random(2)
    game = await in_db(lambda: open_seeds(room_of(form)))()
    players = await in_db(players_of)(game)
    address = game.get_absolute_url()
    viewers = [(seat, client_of(player), address) for seat, player in enumerate(players)]
    viewers.append((None, Client(), f"{address}/watch"))
    state = await in_db(state_of)(game)
    master = state.commitments[0].master

    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(Socket(game, player)) for player in players]
        sockets.append(await stack.enter_async_context(watcher_of(game)))
        frames = [[socket.greeting, *await socket.news()] for socket in sockets]
        while not state.result and len(state.hands) <= hands:
            hand = state.hands[-1]
            counted = hand.number - (not hand.is_counted)
            secrets = [master, *(hand_seed(master, counted + ahead) for ahead in (1, 2))]
            for (seat, client, path), sent in zip(viewers, frames, strict=True):
                page = (await in_db(client.get)(path)).text
                paper = (await in_db(client.get)(f"{address}/receipt.json")).text
                everything = page + paper + json.dumps(sent)
                assert not [secret for secret in secrets if secret in everything]
                assert len(json.loads(paper)["hands"]) == counted
                if not hand.is_counted:
                    cut = sum(state.cut.rounds, ()) if hand.number == 1 else ()
                    known = {*known_cards(hand.state, seat), *cut}
                    assert cards_in(without_earlier_hands(page)) == known
                    parts = [frame["parts"] | {"past_hands": "", "past_hand": ""} for frame in sent]
                    assert cards_in(json.dumps(parts)) <= known
                    if state.phase != "show" and seat is not None:
                        assert set(hand.state.held[seat]) <= cards_in(json.dumps(parts))

            entry = random_entry(state, chance)
            await sockets[entry.seat].send(message_for(entry, state))
            frames = [[await socket.table(state.version + 1)] for socket in sockets]
            frames[-1] += await sockets[-1].news()  # A watcher who is silent is let go.
            state = await in_db(state_of)(game)

    assert (master in json.dumps(frames[0])) == (hands == 99)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("form", ["standard+muggins", "partners"])
def test_no_answer_of_the_api_holds_a_secret(form):
    game = (bot := Program.bot()).sit_with(form=form)
    person = Program(players_of(game)[0])
    if not state_of(game).is_full:
        gathering.fill(game.id, person.player)
    submit(game, Entry(Act.COMMIT, 0, sha256("their-own-words")))
    paths = [f"/games/{game.id}{tail}" for tail in ("", "/receipt")]
    paths += ["/me", "/me/games", "/me/decisions", "/me/decisions.csv"]

    while not (state := state_of(game)).is_between_hands:
        told = {who: [who.ask("GET", path).text for path in paths] for who in (bot, person)}
        told[bot] += [
            bot.ask("POST", f"/rooms/{game.room.code}/seats").text,
            bot.ask("PUT", "/me/listing", {"forms": []}).text,
            bot.send(game, {"turn": "1.99", "cards": ["5H"]}).text,
        ]
        if (seen := json.loads(told[bot][0]))["turn"]:
            told[bot].append(bot.send(game, answer_to(seen, game)).text)
        if (after := state_of(game)).is_between_hands:
            break
        master = state.commitments[0].master
        everything = str(told.values())
        for secret in (master, hand_seed(master, 1), hand_seed(master, 2)):
            assert secret not in everything
        assert state.hands or "their-own-words" not in everything
        assert cards_in("".join(told[person])) == set()
        known = known_cards(after.hands[-1].state, 1) if after.hands else ()
        assert cards_in("".join(told[bot])) <= set(known)
        if not seen["turn"]:
            step(game) if state.hands else submit(game, Entry(Act.OPEN, 0, "their-own-words"))
    assert game.log.filter(seat=1, act=Act.PLAY).count() == 4


@pytest.mark.django_db
def test_under_muggins_a_right_claim_looks_just_like_one_that_misses_points(monkeypatch):
    """So whatever the hand is really worth can't be on the page, nor in the deadlines."""
    game, compared = open_seeds(room_of("standard+muggins")), 0

    def as_drawn():
        table = loading.load(game.id)
        pages = [Screen(seat, "").update(table) for seat in (0, 1, None)]
        pages.append(WatchersScreen().update(table))
        return pages, receipt(table.state, [], ""), game.due_at - game.moved_at

    while compared < 6:
        state = state_of(game)
        shown = seat_view(state.hands[-1].state, None).to_count
        if shown and state.hands[-1].state.claim is None:
            submit(game, Entry(Act.CLAIM, shown.seat, str(truth(shown))))
            honest = as_drawn()
            with monkeypatch.context() as patch:
                patch.setattr(
                    muggins, "truth", lambda each, now=shown: truth(each) + 2 * (each == now)
                )
                patch.setattr(Shown, "items", property(items_of_all_but(shown)))
                forget(game)
                assert as_drawn() == honest
            forget(game)
            compared += 1
        else:
            step(game)


def items_of_all_but(unsettled, items=Shown.items.fget):
    def guarded(shown):
        assert shown != unsettled, "It was counted before it was settled."
        return items(shown)

    return guarded
