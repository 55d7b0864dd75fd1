"""A seat's socket. It relays requests and sends the table; it decides nothing."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import Error
from django.http import QueryDict
from limits import RateLimitItem

from accounts_anon.identity import known_player
from accounts_anon.models import Player
from games import limits
from games.display.screen import Screen
from games.engine.errors import Refusal
from games.line import CLOSED_FOR_SILENCE, SILENCE, Line
from games.match.entries import Act
from games.messages import Heartbeat, Message, Phrase, TooFast, read_message
from games.services import broadcast, moves, presence, queue, rates, tables
from games.services.db_thread import Lane

CLOSED_FOR_NO_SEAT = 4403
CLOSED_FOR_TOO_MANY = 4409
CLOSED_FOR_FLOODING = 4429
CHECK_LASTS_SECONDS = 4.0

# After a restart everyone comes at once. Those who are seated play on meanwhile, and those at the
# door are let in, where they can be told to wait.
DOOR, SEATING, PLAY = Lane(width=2), Lane(width=1), Lane(width=4)

open_connections: dict[int, "TableConsumer"] = {}
"""This process's, for the sweeper to vouch for."""


class TableConsumer(Line):
    game_id: str
    seat: int
    screen: Screen
    connection_id: int | None = None
    checked_at = -math.inf

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except presence.TooManySockets as refusal:
            await self.say(type="refused", code=refusal.code, reason=refusal.reason)
            await self.close(CLOSED_FOR_TOO_MANY)
        except ObjectDoesNotExist:  # Its player has deleted their records.
            await self.close(CLOSED_FOR_NO_SEAT)
        finally:
            # After a crash or a shutdown its lease runs out, which gives it time to reconnect.
            open_connections.pop(self.connection_id or 0, None)

    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        seat = await DOOR.run(self._seat_held)
        if seat is None:
            await self.close()
            return
        origin = dict(self.scope["headers"])[b"origin"].decode("latin-1")
        history = QueryDict(self.scope["query_string"][:100]).get("history", "")
        self.seat, self.screen = seat, Screen(seat, origin, history)
        # Listen before reading the table, or a move between the two would be missed.
        self.groups = [broadcast.group_of(self.game_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.pick_up()
        await self._arrive()

    async def disconnect(self, code: int) -> None:
        await self._leave()

    async def hang_up(self, code: int) -> None:
        await self._leave(SILENCE if code == CLOSED_FOR_SILENCE else timedelta(0))
        await super().hang_up(code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.connection_id is None:  # We have hung up.
            return
        if self.is_flooding():
            await self._refuse(TooFast())
            await self.hang_up(CLOSED_FOR_FLOODING)
            return
        try:
            await self._act_on(read_message(text_data, self.seat))
        except Refusal as refusal:
            await self._refuse(refusal)

    async def game_changed(self, event: dict[str, Any]) -> None:
        if event["revision"] > self.screen.revision:
            await self._send_table()

    async def game_said(self, event: dict[str, Any]) -> None:
        await self.say(type="said", seat=event["seat"], words=event["words"])

    def is_behind(self, revision: int) -> bool:
        """The sweeper checks every socket in one query, which spares each heartbeat its own."""
        self.checked_at = time.monotonic()
        return self.screen.revision < revision and not self.at_work.locked()

    async def catch_up(self, revision: int) -> None:
        with suppress(ObjectDoesNotExist, Error):  # Its next message will find that out.
            await self.dispatch({"type": "game.changed", "revision": revision})

    async def _act_on(self, message: Message) -> None:
        match message:
            case Heartbeat():
                await self._heartbeat()
            case Phrase(words):
                self._count_against(limits.PHRASES_PER_SEAT)
                event = {"type": "game.said", "seat": self.seat, "words": words}
                await broadcast.tell(self.game_id, event)
            case moves.Wish():
                await self._send_table(partial(moves.grant, self.game_id, self.seat, message))
            case moves.OwnCount():
                await self._send_table(partial(moves.count_own, self.game_id, self.seat, message))
            case moves.Request(entry):
                if entry.act is Act.HINT:
                    self._count_against(limits.HINTS_PER_SEAT)
                await self._send_table(partial(moves.submit, self.game_id, message))

    def _count_against(self, rate: RateLimitItem) -> None:
        if not rates.in_process.hit(rate, self.game_id, str(self.seat)):
            raise TooFast

    async def _heartbeat(self) -> None:
        if time.monotonic() - self.checked_at > CHECK_LASTS_SECONDS:
            revisions = await PLAY.run(presence.revisions_seen_by, [self.connection_id or 0])
            if not revisions:  # This process stalled, and another gave its sockets up for dead.
                await self._arrive()
            elif self.screen.revision not in revisions.values():
                await self._send_table()
        await self.say(type="pong", version=self.screen.version)

    async def _arrive(self) -> None:
        def sit_down() -> tables.Table:
            self.connection_id, table = presence.arrive(self.game_id, self.seat)
            return queue.look_again(table)

        open_connections.pop(self.connection_id or 0, None)
        await self._send_table(sit_down, SEATING)
        assert self.connection_id
        open_connections[self.connection_id] = self

    async def _leave(self, silent_for: timedelta = timedelta(0)) -> None:
        connection_id, self.connection_id = self.connection_id, None
        if connection_id is not None:
            open_connections.pop(connection_id, None)
            await DOOR.run(presence.leave, self.game_id, self.seat, connection_id, silent_for)

    async def _refuse(self, refusal: Refusal) -> None:
        await self.say(type="refused", code=refusal.code, reason=refusal.reason)
        await self._send_table()

    async def _send_table(
        self, change: Callable[[], tables.Table] | None = None, lane: Lane = PLAY
    ) -> None:
        """As it is stored, or as `change` leaves it."""
        fetch = change or partial(tables.load, self.game_id)
        parts = await lane.run(lambda: self._draw(fetch()))
        await self.say(type="table", version=self.screen.version, parts=parts)

    def _draw(self, table: tables.Table) -> dict[str, str]:
        player = table.seats[self.seat].player
        if player and player.deleted:
            raise Player.DoesNotExist
        return self.screen.update(table)

    def _seat_held(self) -> int | None:
        return tables.seat_held(self.game_id, known_player(self.scope["cookies"]))
