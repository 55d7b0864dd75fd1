"""The socket that tells a member's pages of changes."""

from time import monotonic

import pytest
from asgiref.sync import sync_to_async

from competitions.clubs import claims, members, talk
from competitions.nights import nights
from tests.support.clubs import Evening, club_of
from tests.support.factories import PlayerFactory
from tests.support.sockets import Socket

pytestmark = pytest.mark.django_db(transaction=True)

CHANGED = {"type": "changed"}


@sync_to_async
def organiser_of(name):
    return members.memberships(club_of(1, name)[0].player).get()


def page_of(player, club=None):
    return Socket(None, player, path=f"/clubs/socket?club={club.pk if club else ''}")


async def test_a_clubs_page_is_told_of_each_change_and_a_player_of_their_table():
    evening = await sync_to_async(Evening)(2, "here", late=1, start=False)
    playing, watching = evening.members[1].player, evening.late[0].player
    async with page_of(playing) as elsewhere, page_of(watching, evening.club) as at_the_club:
        await at_the_club.news()
        await sync_to_async(talk.say)(evening.organiser, "Among ourselves")
        assert await at_the_club.receive() == CHANGED
        await sync_to_async(nights.start)(evening.night)
        [game] = await sync_to_async(lambda: evening.running)()
        assert await elsewhere.receive() == {"type": "called", "address": f"/g/{game.game_id}"}
        assert await at_the_club.receive() == CHANGED
        assert await at_the_club.news() == await elsewhere.news() == []


async def test_a_page_awaiting_its_turn_is_still_called_to_its_table_at_once(monkeypatch):
    evening = await sync_to_async(Evening)(2, "here", start=False)
    monkeypatch.setattr("competitions.sockets._last_turns", {evening.club.pk: monotonic() + 3600})
    async with page_of(evening.members[1].player, evening.club) as page:
        await page.news()
        await sync_to_async(talk.say)(evening.organiser, "Are we all here?")
        await sync_to_async(nights.start)(evening.night)
        assert (await page.receive())["type"] == "called"
        assert await page.news() == []


async def test_someone_outside_a_club_hears_nothing_of_it():
    ours, theirs = await organiser_of("Ours"), await organiser_of("Theirs")
    async with page_of(theirs.player, ours.club) as prying, page_of(ours.player, ours.club) as own:
        await prying.news(), await own.news()
        await sync_to_async(talk.say)(ours, "Among ourselves")
        assert await own.receive() == CHANGED
        assert await prying.news() == []


async def test_someone_waiting_for_a_name_is_told_when_they_are_answered():
    organiser, player = await organiser_of("Ours"), await sync_to_async(PlayerFactory)()
    claim = await sync_to_async(members.join)(organiser.club, player, "A")
    async with page_of(player, organiser.club) as waiting:
        await waiting.news()
        await sync_to_async(claims.refuse)(organiser.club, claim.pk)
        assert await waiting.receive() == CHANGED


async def test_a_page_that_missed_a_broadcast_is_told_when_it_next_pings(monkeypatch):
    organiser = await organiser_of("Ours")
    monkeypatch.setattr("competitions.sockets.LOOK_AGAIN_SECONDS", 0)
    async with page_of(organiser.player, organiser.club) as page:
        await page.news()
        assert await page.news() == []
        monkeypatch.setattr("web.groups.announce", lambda *_: None)
        await sync_to_async(talk.say)(organiser, "Is anyone there?")
        assert CHANGED in await page.news()


async def test_a_player_has_only_so_many_pages_told(monkeypatch):
    monkeypatch.setattr("competitions.sockets.SOCKETS_PER_PLAYER", 1)
    player = (await organiser_of("Ours")).player
    async with page_of(player):
        second = page_of(player)
        assert await second.is_let_in()
        assert (await second.line.receive_output())["code"] == 4409
        await second.line.disconnect()
    async with page_of(player) as third:
        assert third.greeting["type"] == "called"
