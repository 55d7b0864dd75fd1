"""A seat's socket. It relays requests and sends the table; it decides nothing."""

import json
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts_anon.identity import known_player
from games import limits
from games.display.parts import Screen
from games.engine.errors import Refusal
from games.messages import Heartbeat, TooFast, read_message
from games.services import moves, tables
from games.services.broadcast import group_of

CLOSED_FOR_FLOODING = 4429


class TableConsumer(AsyncWebsocketConsumer):
    game_id: str
    seat: int
    screen: Screen
    closing = False

    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        seat = await self._seat_held()
        if seat is None:
            await self.close()
            return
        self.seat = seat
        self.screen = Screen(seat, origin=dict(self.scope["headers"])[b"origin"].decode("latin-1"))
        # Listen before reading the table, or a move between the two would be missed.
        self.groups = [group_of(self.game_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        await self._send_table()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closing:
            return
        if not limits.in_process.hit(limits.MESSAGES_PER_SOCKET, self.channel_name):
            self.closing = True
            await self._refuse(TooFast())
            await self.close(CLOSED_FOR_FLOODING)
            return
        try:
            message = read_message(text_data, self.seat)
            if isinstance(message, Heartbeat):
                await self._heartbeat()
            else:
                await database_sync_to_async(moves.submit)(self.game_id, message)
                await self._send_table()
        except Refusal as refusal:
            await self._refuse(refusal)

    async def game_changed(self, event: dict[str, Any]) -> None:
        if event["version"] > self.screen.version:
            await self._send_table()

    async def _heartbeat(self) -> None:
        version = await database_sync_to_async(tables.version_of)(self.game_id)
        if version != self.screen.version:
            await self._send_table()
        await self._send(type="pong", version=self.screen.version)

    async def _refuse(self, refusal: Refusal) -> None:
        await self._send(type="refused", code=refusal.code, reason=refusal.reason)
        await self._send_table()

    async def _send_table(self) -> None:
        parts = await self._changed_parts()
        await self._send(type="table", version=self.screen.version, parts=parts)

    async def _send(self, **message: object) -> None:
        await self.send(json.dumps(message, ensure_ascii=False))

    @database_sync_to_async
    def _seat_held(self) -> int | None:
        return tables.seat_held(self.game_id, known_player(self.scope["cookies"]))

    @database_sync_to_async
    def _changed_parts(self) -> dict[str, str]:
        return self.screen.update(tables.load(self.game_id))
