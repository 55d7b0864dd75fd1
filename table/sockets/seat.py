"""A seat's socket. It relays requests and sends the table; it decides nothing."""

import math
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import QueryDict
from limits import RateLimitItem

from accounts_anon.identity import known_player
from accounts_anon.models import Player
from games.controls import Control
from games.engine.errors import Refusal
from games.gamelog.entries import Act
from games.gamelog.state import Phase
from games.lobby import queue
from games.models import Seat
from games.play import moves, presence
from games.store import broadcast, loading, news
from games.store.table import Table
from table import talk
from table.screen import Screen
from table.sockets import delays
from table.sockets.base import CLOSED_FOR_SILENCE, SILENCE, Event, PageConsumer
from table.sockets.messages import (
    Heartbeat,
    Message,
    OwnWords,
    Phrase,
    Sight,
    TooFast,
    read_message,
)
from table.sockets.tickets import Ticket
from web import groups, limits, rates
from web.addresses import address_of_socket
from web.db_thread import Lane

CLOSED_FOR_NO_SEAT = 4403
CLOSED_FOR_TOO_MANY = 4409
CLOSED_FOR_FLOODING = 4429
CHECK_LASTS_SECONDS = 4.0

# After a restart everyone connects at once. All are accepted first, so that they can be told to
# wait, and then those who are arriving take turns with those who are moving.
CONNECTING, ARRIVING, MOVING = Lane(width=100), Lane(width=4), Lane(width=4)

open_connections: dict[int, "TableConsumer"] = {}
"""This process's, for the sweeper to renew."""


class Abandoned(Exception):
    """The page gave up before its socket was seated, and has opened another by now."""


class TableConsumer(PageConsumer):
    game_id: str
    player: Player | None
    seat: int
    screen: Screen
    connection_id: int | None = None
    is_hidden = False
    checked_at = -math.inf
    signed_out_at: datetime | None = None
    seen: Table | None = None  # as last drawn, while there are cards on it

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except presence.TooManySockets as refusal:
            await self.say(type="refused", code=refusal.code, reason=refusal.reason)
            await self.close(CLOSED_FOR_TOO_MANY)
        except Abandoned:
            pass
        except ObjectDoesNotExist:  # Its player has deleted their records, or signed it out.
            await self.close(CLOSED_FOR_NO_SEAT)
        finally:
            # After a crash or a shutdown its lease runs out, which gives it time to reconnect.
            open_connections.pop(self.connection_id or 0, None)

    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        seat = await CONNECTING.run(loading.seat_of_browser, self.game_id, self.scope["cookies"])
        if seat is None:
            await self.close()
            return
        origin = dict(self.scope["headers"])[b"origin"].decode("latin-1")
        query = QueryDict(self.scope["query_string"][:100])
        self.player, self.seat = seat.player, seat.index
        self.screen = Screen(seat.index, origin, query.get("history", ""))
        # Listen before reading the table, or a move between the two would be missed.
        await self.join(broadcast.group_of(self.game_id))
        await self.accept()
        ticket = Ticket.read(query.get("ticket", ""))
        self.is_hidden = "hidden" in query
        if self.is_hidden or not (ticket and await self._resume(seat, ticket)):
            await MOVING.let_pass()
            await self._arrive()

    async def disconnect(self, code: int) -> None:
        connection_id, self.connection_id = self.connection_id, None
        if connection_id is not None:
            open_connections.pop(connection_id, None)
            silent_for = SILENCE if code == CLOSED_FOR_SILENCE else timedelta(0)
            await ARRIVING.run(presence.leave, self.game_id, self.seat, connection_id, silent_for)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.connection_id is None:  # We have hung up.
            return
        if self.is_flooding():
            await self._refuse(TooFast())
            await self.hang_up(CLOSED_FOR_FLOODING)
            return
        if self.screen.may_change_seats:
            await MOVING.run(lambda: self._follow_the_player(loading.load(self.game_id)))
        try:
            await self._act_on(read_message(text_data, self.seat))
        except Refusal as refusal:
            await self._refuse(refusal)

    async def game_changed(self, event: Event) -> None:
        revision, seen = event["revision"], self.seen
        if seen and event.get("news") and revision == seen.game.revision + 1:
            await self._show(news.applied_to(seen, event["news"]))
        elif revision > self.screen.revision:
            await self._send_table()

    async def game_said(self, event: Event) -> None:
        await self.say(type="said", seat=event["seat"], name=event["name"], words=event["words"])

    async def connection_lapsed(self, event: Event) -> None:
        """Another process gave it up for dead."""
        if event["connection_id"] == self.connection_id:  # Or it has left, or is back, by now.
            await self._arrive()

    def catch_up(self, revision: int) -> None:
        """The sweeper checks every socket in one query, which spares each heartbeat its own."""
        self.checked_at = time.monotonic()
        if revision > self.screen.revision:
            self.remind({"type": "game.changed", "revision": revision})

    async def _act_on(self, message: Message) -> None:
        match message:
            case Heartbeat():
                await self._heartbeat()
            case Phrase(words):
                self._count_against(limits.PHRASES_PER_SEAT)
                await MOVING.run(talk.say_a_phrase, self.game_id, self.seat, words)
                await self._say_aloud(words)
            case OwnWords(words):
                self._count_against(limits.REMARKS_PER_SEAT)
                await self._send_table(partial(talk.say, self.game_id, self.seat, words))
                await self._say_aloud(words)
            case Sight(hidden):
                self.is_hidden, connection_id = hidden, self.connection_id or 0
                await self._send_table(
                    partial(presence.hide, self.game_id, self.player, connection_id, hidden=hidden)
                )
            case Control():
                await self._send_table(partial(moves.press, self.game_id, self.seat, message))
            case moves.OwnCount():
                await self._send_table(partial(moves.count_own, self.game_id, self.seat, message))
            case moves.Request(entry):
                if entry.act is Act.HINT:
                    self._count_against(limits.HINTS_PER_SEAT)
                with delays.MOVES.time():
                    await self._send_table(partial(moves.submit, self.game_id, message, self.seen))

    async def _say_aloud(self, words: str) -> None:
        said = {"seat": self.seat, "name": str(self.player), "words": words}
        await groups.tell(broadcast.group_of(self.game_id), {"type": "game.said", **said})

    def _count_against(self, rate: RateLimitItem) -> None:
        if not rates.in_process.hit(rate, self.game_id, str(self.seat)):
            raise TooFast

    async def _heartbeat(self) -> None:
        if time.monotonic() - self.checked_at > CHECK_LASTS_SECONDS:
            revisions = await MOVING.run(presence.revisions_seen_by, [self.connection_id or 0])
            if not revisions:  # This process stalled, and another gave its sockets up for dead.
                await self._arrive()
            elif self.screen.revision not in revisions.values():
                await self._send_table()
        await self.say(type="pong", version=self.screen.version)

    async def _resume(self, seat: Seat, ticket: Ticket) -> bool:
        """Carry on from the table that the page has, if it can. Nothing is drawn until a change."""
        back = await CONNECTING.run(presence.come_back, seat, ticket.connection_id, ticket.version)
        if back is None:
            return False
        self.connection_id, revision = back
        open_connections[self.connection_id] = self
        self.screen.version, self.screen.revision = ticket.version, min(ticket.revision, revision)
        await self.say(type="resumed", ticket=self._ticket())
        self.catch_up(revision)
        return True

    def _ticket(self) -> str:
        return str(Ticket(self.connection_id or 0, self.screen.version, self.screen.revision))

    async def _arrive(self) -> None:
        def sit_down() -> Table:
            if self.is_abandoned:
                raise Abandoned
            self.connection_id, table = presence.arrive(
                self.game_id,
                self.seat,
                self.player,
                address=address_of_socket(self.scope),
                hidden=self.is_hidden,
            )
            return queue.look_again(table)

        open_connections.pop(self.connection_id or 0, None)
        await self._send_table(sit_down, ARRIVING)
        assert self.connection_id
        open_connections[self.connection_id] = self

    async def _refuse(self, refusal: Refusal) -> None:
        await self.say(type="refused", code=refusal.code, reason=refusal.reason)
        await self._send_table()

    async def _show(self, table: Table) -> None:
        if table.as_seen_from(self.seat).phase is Phase.PLAY:  # It takes no query, so no thread.
            await self._send_parts(self._draw(table))
        else:
            await self._send_table(lambda: table)

    async def _send_table(
        self, change: Callable[[], Table] | None = None, lane: Lane = MOVING
    ) -> None:
        """As it is stored, or as `change` leaves it."""
        fetch = change or partial(loading.load, self.game_id)
        if lane is MOVING and not self.screen.has_drawn:  # It resumed, and has a log to replay.
            await CONNECTING.lull()
        await self._send_parts(await lane.run(lambda: self._draw(fetch())))

    async def _send_parts(self, parts: dict[str, str]) -> None:
        version, ticket = self.screen.version, self._ticket()
        await self.say(type="table", version=version, ticket=ticket, parts=parts)

    def _draw(self, table: Table) -> dict[str, str]:
        self._follow_the_player(table)
        self._check_the_cookie(table.seats[self.seat].player)
        parts = self.screen.update(table)
        self.seen = table if table.state.hands and not table.state.result else None
        return parts

    def _check_the_cookie(self, player: Player | None) -> None:
        """Only if they have signed devices out since it was last checked, which spares a query."""
        if player and player.signed_out_at != self.signed_out_at:
            if known_player(self.scope["cookies"]) != player:
                raise Player.DoesNotExist
            self.signed_out_at = player.signed_out_at

    def _follow_the_player(self, table: Table) -> None:
        """A room of three or four numbers its seats afresh as guests leave, and when it fills."""
        seat = table.seat_of(self.player)
        player = None if seat is None else table.seats[seat].player
        if seat is None or (player and player.deleted):
            raise Player.DoesNotExist
        self.seat = self.screen.seat = seat
        self.player = player
