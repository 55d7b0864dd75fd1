import pytest

from friends import regulars
from games.gamelog.entries import Act, Entry
from games.models import Game, Parting, Room, Seat
from records.deleting import delete_player
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.slow import subscribe, told
from tests.support.stored_games import (
    client_of,
    friends_game,
    open_seeds,
    players_of,
    room_of,
    seated_friends,
    submit,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def pair():
    game = open_seeds(room_of("five-card", best_of=3, slow=True))
    submit(game, Entry(Act.RESIGN, 1))
    return players_of(game)


def play_again(host, guest):
    return client_of(host).post(f"/regulars/{guest.pk}/play")


def test_the_tally_has_games_skunks_and_the_streak_from_each_side(clock):
    me, friend = PlayerFactory(), PlayerFactory()
    for loser, score in [(0, 100), (1, 80), (1, 110)]:
        clock.jump(60)
        submit(game := friends_game(me, friend), Entry(Act.RESIGN, loser))
        Game.objects.filter(pk=game.pk).update(reason="121", skunks=score < 91)
        Seat.objects.filter(game=game).update(score=121)
        Seat.objects.filter(game=game, index=loser).update(score=score)
    assert "You lead 2–1 · skunks 1–0 · you won the last 2" in client_of(me).get("/friends").text
    theirs = client_of(friend).get("/regulars").text
    assert "You trail 1–2 · skunks 0–1 · you lost the last 2" in theirs


def test_a_stranger_and_a_guest_who_was_never_dealt_to_are_no_regulars():
    me = players_of(Live.public().game)[0]
    seated_friends(me)
    assert regulars.regulars_of(me) == []


def test_partners_are_regulars_with_no_games_between_them():
    game = open_seeds(room_of("partners"))
    Game.objects.update(phase="over", reason="121", winner=0)
    me, left, partner, right = players_of(game)
    wins = {each.id: each.wins for each in regulars.regulars_of(me)}
    assert wins == {left.pk: 1, partner.pk: 0, right.pk: 1}


def test_play_again_invites_them_with_no_code_to_the_game_last_played(pair):
    host, guest = pair
    subscribe(guest)
    assert play_again(host, guest).url == play_again(host, guest).url
    game = Game.objects.get(phase="waiting")
    assert game.rules == "five-card"
    assert game.best_of == 3
    assert game.format == "slow"
    assert [notice["title"] for notice in told(guest)] == [f"{host} invites you"]
    assert f"{host}</bdi> invites you" in client_of(guest).get("/").text

    client_of(guest).post(game.room.get_absolute_url())
    assert players_of(game) == [host, guest]
    assert "invites you" not in client_of(guest).get("/").text


def test_two_who_invite_each_other_get_one_game(pair):
    assert play_again(*pair).url == play_again(*reversed(pair)).url


def test_the_host_is_told_of_a_refusal_and_only_the_guest_can_give_one(pair):
    host, guest = pair
    address = play_again(host, guest).url
    client_of(PlayerFactory()).post(f"{address}/decline")
    assert "is invited" in client_of(host).get(address).text
    client_of(guest).post(f"{address}/decline")
    assert "won’t be joining" in client_of(host).get(address).text
    assert "invites you" not in client_of(guest).get("/").text


def test_removing_a_regular_stops_invitations_both_ways_until_they_sit_down_again(pair, clock):
    host, guest = pair
    clock.jump(days=1)
    play_again(host, guest)
    client_of(guest).post(f"/regulars/{host.pk}/remove")
    assert "invites you" not in client_of(guest).get("/").text
    assert play_again(host, guest).status_code == 404
    assert play_again(guest, host).status_code == 404
    clock.jump(60)
    friends_game(host, guest)
    assert regulars.regulars_of(host)[0].wins == 1


def test_nobody_can_invite_or_remove_someone_they_have_not_played(pair, client):
    for visitor in (client, client_of(PlayerFactory())):
        assert visitor.post(f"/regulars/{pair[0].pk}/play").status_code == 404
        assert str(pair[0]) not in visitor.get(f"/regulars/{pair[0].pk}/remove", follow=True).text
        visitor.post(f"/regulars/{pair[0].pk}/remove")
    assert not Parting.objects.exists()
    assert not Game.objects.filter(phase="waiting").exists()


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_deleted_player_leaves_the_others_lists(pair, who):
    play_again(*pair)
    delete_player(pair[who])
    lobby = client_of(pair[1 - who]).get("/").text
    assert "Play again" not in lobby
    assert "invites you" not in lobby


def test_a_name_is_text_in_every_list():
    me, friend = PlayerFactory(), PlayerFactory(name="<i>Ann</i>")
    friends_game(me, friend)
    play_again(friend, me)
    for path in (
        "/friends",
        "/regulars",
        f"/regulars/{friend.pk}",
        f"/regulars/{friend.pk}/remove",
    ):
        page = client_of(me).get(path).text
        assert "&lt;i&gt;Ann" in page
        assert "<i>Ann" not in page


def test_a_refusal_shows_in_the_hosts_lobby_and_holds_for_an_hour_in_the_same_room(pair, clock):
    host, guest = pair
    address = play_again(host, guest).url
    subscribe(guest)
    client_of(guest).post(f"{address}/decline")
    assert f"{guest} won’t be joining" in client_of(host).get("/").text
    assert play_again(host, guest).url == address
    assert told(guest) == []
    assert play_again(guest, host).url == address
    clock.jump(minutes=61)
    assert play_again(host, guest).url == address
    assert len(told(guest)) == 1
    assert "invites you" in client_of(guest).get("/").text


def test_play_again_brings_two_couples_back_to_one_room_as_the_same_partners():
    ann, bob, cat, dan = players_of(open_seeds(room_of("partners")))
    address = play_again(bob, ann).url
    assert play_again(cat, dan).url == address
    game = Game.objects.get(phase="waiting")
    for guest in (ann, dan, cat):
        assert "invites you" in client_of(guest).get("/").text
        client_of(guest).post(game.room.get_absolute_url())
    assert players_of(game) == [bob, cat, dan, ann]


@pytest.mark.parametrize("offered_first", [True, False])
def test_removing_a_regular_also_stops_their_offers_of_another_game(pair, offered_first):
    host, guest = pair
    steps = [
        lambda: submit(Game.objects.get(), Entry(Act.REMATCH, 0)),
        lambda: regulars.remove(guest, host.pk),
    ]
    for step in steps if offered_first else reversed(steps):
        step()
    lobby = client_of(guest).get("/your-games").text
    assert "Your games" not in lobby
    assert 'data-turns-waiting="0"' in lobby


@pytest.fixture
def finished():
    (live := Live.private()).ask(Act.RESIGN, 0)
    return live


def test_play_again_leads_to_a_rematch_that_is_on_offer_or_has_begun(finished):
    finished.ask(Act.REMATCH, 1)
    finished.leave(0), finished.leave(1)
    assert play_again(*players_of(finished.game)).url == finished.game.get_absolute_url()
    finished.ask(Act.REMATCH, 0)
    [rematch] = Game.objects.exclude(pk=finished.game.pk)
    assert play_again(*players_of(finished.game)).url == rematch.get_absolute_url()
    assert Room.objects.count() == 1


def test_play_again_is_an_offer_to_a_friend_who_is_still_at_the_table(finished):
    finished.leave(0)
    assert play_again(*players_of(finished.game)).url == finished.game.get_absolute_url()
    assert "would like a rematch" in finished.page(1)


def test_an_invitation_takes_the_place_of_its_hosts_own_offer(finished):
    finished.leave(1)
    finished.ask(Act.REMATCH, 0)
    play_again(*players_of(finished.game))
    assert "invites you" in finished.lobby(1)
    assert "Would like a rematch" not in finished.lobby(1)
