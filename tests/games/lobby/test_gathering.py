"""A room of three or four, while it fills."""

import pytest
from channels.db import database_sync_to_async as in_db

from games.engine.draws import sha256
from games.lobby import gathering, rooms
from records.deleting import delete_player
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.races import at_once
from tests.support.sockets import Socket
from tests.support.stored_games import client_of, open_seeds, players_of, room_of, state_of


def arrange(game, player, **press):
    return client_of(player).post(f"/g/{game.id}/arrange", press)


@pytest.mark.django_db
@pytest.mark.parametrize("form", ["three-handed", "partners"])
def test_it_starts_by_itself_when_full_and_every_seat_gives_a_seed(form):
    game = open_seeds(room_of(form))
    state = state_of(game)
    assert state.phase == "discard"
    assert len(state.hands[0].mix.split(":")) == state.rules.seats
    with pytest.raises(rooms.TableFull):
        rooms.take_seat(game.room.code, PlayerFactory())


@pytest.mark.django_db
def test_two_friends_can_be_partners_against_the_computer():
    game = room_of("partners", people=2)
    host, guest = players_of(game)
    assert guest.name in client_of(host).get(game.get_absolute_url()).text
    arrange(game, host, partner=game.seats.get(player=guest).pk)
    arrange(game, host, fill="")
    assert players_of(game) == [host, None, guest, None]
    assert state_of(open_seeds(game)).people == {0, 2}


@pytest.mark.django_db
def test_the_host_can_keep_the_partners_seat_for_whoever_comes_last():
    game = room_of("partners", people=3)
    host, first, second = players_of(game)
    arrange(game, host, partner="")
    rooms.take_seat(game.room.code, last := PlayerFactory())
    assert players_of(game) == [host, first, last, second]


@pytest.mark.django_db
def test_only_the_host_arranges_and_only_a_guest_leaves():
    game = room_of("partners", people=3)
    host, first, second = players_of(game)
    assert "Only its host" in arrange(game, first, fill="").text
    assert "Only its host" in arrange(game, PlayerFactory(), partner="").text
    assert "Call off" in arrange(game, host, leave="").text
    assert "no longer in the room" in arrange(game, host, partner="9" * 40).text
    assert players_of(game) == [host, first, second]

    arrange(game, first, leave="")
    assert players_of(game) == [host, second]


@pytest.mark.django_db
def test_a_second_tap_on_fill_leads_to_the_game():
    game = room_of("three-handed", people=1)
    [host] = players_of(game)
    assert [arrange(game, host, fill="").url for _ in range(2)] == [game.get_absolute_url()] * 2
    assert game.seats.count() == 3


@pytest.mark.django_db
def test_a_guest_who_deletes_themselves_frees_their_seat():
    game = room_of("partners", people=3)
    host, first, second = players_of(game)
    delete_player(first)
    assert players_of(game) == [host, second]
    assert state_of(game).phase == "waiting"


@pytest.mark.django_db(transaction=True)
def test_of_several_who_come_at_once_only_as_many_sit_as_there_are_seats():
    game = room_of("partners", people=2)
    host, code = players_of(game)[0], game.room.code
    guests = PlayerFactory.create_batch(3)
    at_once(
        *(lambda guest=guest: rooms.take_seat(code, guest) for guest in guests),
        lambda: gathering.fill(game.id, host),
    )
    state, seats = state_of(game), list(game.seats.all())
    assert [seat.index for seat in seats] == [0, 1, 2, 3]
    assert state.people == {seat.index for seat in seats if seat.player}
    assert state.phase == "committing"


@pytest.mark.django_db(transaction=True)
async def test_an_open_page_follows_its_player_to_their_new_seat():
    game = await in_db(room_of)("partners", people=2)
    host, guest = await in_db(players_of)(game)
    row = await game.seats.aget(player=guest)
    async with Socket(game, guest) as socket:
        await in_db(gathering.choose_partner)(game.id, host, row.pk)
        await in_db(gathering.fill)(game.id, host)
        await socket.send({"type": "commit", "hash": sha256("mine"), "round": 0})
        *_, last = await socket.news()
    assert 'data-seat="2"' in last["parts"]["table"]
    pledges = (await in_db(state_of)(game)).commitments[0].pledges
    assert {pledge.seat: pledge.hash for pledge in pledges} == {0: None, 2: sha256("mine")}
    assert await game.seats.filter(player=guest, away_since__isnull=False).aexists()


@pytest.mark.django_db
def test_the_host_alone_can_remove_a_guest_and_only_while_they_are_away():
    live = Live(game := room_of("partners", people=3))
    host, absent, present = players_of(game)
    live.arrive(2)
    seat_of = {seat.player: seat.pk for seat in game.seats.all()}
    assert live.page(0).count('name="remove"') == 1
    assert 'name="remove"' not in live.page(2)
    assert arrange(game, present, remove=seat_of[absent]).status_code == 409
    assert "They have come back" in arrange(game, host, remove=seat_of[present]).text
    for guest in (absent, absent, host):
        arrange(game, host, remove=seat_of[guest])
    assert players_of(game) == [host, present]
