"""The socket on every page of a club's member. It carries no result, name or remark.

A page connects to `/clubs/socket`, with `?club=ID` if it shows that club, and sends only pings. It
is sent:

- `changed`, in its turn, when anything in that club may have;
- `called`, when its player's next game may have, with that game's `address` if it is known.
"""

import asyncio
import time
from weakref import WeakSet

from django.http import QueryDict

from accounts_anon.identity import presented_browser
from accounts_anon.models import Browser
from competitions import news
from competitions.nights.seating import LEFT
from table.sockets.base import Event, PageConsumer
from table.sockets.seat import CLOSED_FOR_FLOODING, CLOSED_FOR_NO_SEAT, CLOSED_FOR_TOO_MANY
from web.db_thread import Lane
from web.limits import SOCKETS_PER_PLAYER

LOOK_AGAIN_SECONDS = 30  # as a broadcast can be lost
FOLLOWING = Lane(width=1)
# Each page that is told asks to be drawn again, which takes 35 ms at a night of 64. Told all at
# once, they would hold up the two players whose next table the same change has opened.
PAGES_TOLD_AT_ONCE, SECONDS_BETWEEN_PAGES = 4, 0.2


class ClubsConsumer(PageConsumer):
    player = 0
    revisions: dict[int, int]  # by club
    _awaits_its_turn = False

    async def connect(self) -> None:
        self.shown = QueryDict(self.scope["query_string"][:100]).get("club")
        await self._look()
        if sum(each.player == self.player for each in _open) >= SOCKETS_PER_PLAYER:
            await self.accept()  # A browser that is refused is told no reason.
            await self.hang_up(CLOSED_FOR_TOO_MANY)
            return
        _open.add(self)
        for club in self.revisions:
            await self.join(news.group_of(club))
        await self.accept()
        await self._say_anything_may_have_changed()  # since the page was drawn

    async def disconnect(self, code: int) -> None:
        _open.discard(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.is_flooding():
            await self.hang_up(CLOSED_FOR_FLOODING)
            return
        if time.monotonic() - self._looked_at > LOOK_AGAIN_SECONDS:
            heard = self.revisions
            await self._look()
            if self.revisions != heard:
                await self._say_anything_may_have_changed()
        await self.say(type="pong", version=0)

    async def club_changed(self, event: Event) -> None:
        club = event["club"]
        if club not in self.revisions:  # They have left it.
            return
        if self.revisions[club] + 1 == event["revision"]:
            self.revisions[club] += 1
        for player, whereabouts in event["called"]:
            if player == self.player:
                await self.say(type="called", address="" if whereabouts == LEFT else whereabouts)
        if str(club) == self.shown and not self._awaits_its_turn:
            self._awaits_its_turn = True
            asyncio.get_running_loop().call_at(_next_turn(club), self.remind, {"type": "its.turn"})

    async def its_turn(self, event: Event) -> None:
        self._awaits_its_turn = False
        await self.say(type="changed")

    async def _look(self) -> None:
        browser = presented_browser(self.scope["cookies"])
        self.player, self.revisions = await FOLLOWING.run(_followed_from, browser)
        self._looked_at = time.monotonic()

    async def _say_anything_may_have_changed(self) -> None:
        if self.shown:
            await self.say(type="changed")
        await self.say(type="called", address="")
        if not self.revisions:
            await self.hang_up(CLOSED_FOR_NO_SEAT)


_open: WeakSet[ClubsConsumer] = WeakSet()  # in this process
_last_turns: dict[int, float] = {}  # by club


def _next_turn(club: int) -> float:
    earliest = asyncio.get_running_loop().time() - PAGES_TOLD_AT_ONCE * SECONDS_BETWEEN_PAGES
    _last_turns[club] = max(_last_turns.get(club, earliest), earliest) + SECONDS_BETWEEN_PAGES
    return _last_turns[club]


def _followed_from(browser: str) -> tuple[int, dict[int, int]]:
    player = Browser.objects.filter(pk=browser).values_list("player", flat=True).first()
    return (player, news.followed_by(player)) if player else (0, {})


ROUTES = {r"^clubs/socket$": ClubsConsumer}
