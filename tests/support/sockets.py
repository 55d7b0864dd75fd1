"""A seat's socket, through the site's own routing, in this process."""

import asyncio
import json

from channels.testing import WebsocketCommunicator

from accounts_anon.identity import COOKIE
from config.routing import sockets
from tests.support.factories import token_of

PATIENCE = 20


class Socket:
    def __init__(self, game, player, origin="http://testserver", path=None):
        headers = [(b"host", b"testserver")]
        if origin:
            headers.append((b"origin", origin.encode()))
        if player:
            headers.append((b"cookie", f"{COOKIE}={token_of(player)}".encode()))
        self.line = WebsocketCommunicator(sockets, path or f"/g/{game.id}/socket", headers)

    async def __aenter__(self):
        assert await self.is_let_in()
        self.greeting = await self.receive()
        return self

    async def __aexit__(self, *_):
        await self.line.disconnect(timeout=PATIENCE)

    async def is_let_in(self):
        return (await self.line.connect(PATIENCE))[0]

    async def lose_its_server(self):
        """As in a crash: the consumer stops without leaving, so its row still stands."""
        self.line.future.cancel()
        await asyncio.wait([self.line.future])

    async def send(self, message):
        if isinstance(message, bytes):
            await self.line.send_to(bytes_data=message)
        else:
            text = message if isinstance(message, str) else json.dumps(message)
            await self.line.send_input({"type": "websocket.receive", "text": text})

    async def receive(self):
        return await self.line.receive_json_from(PATIENCE)

    async def table(self, version):
        """The first table at or past this version."""
        while (message := await self.receive()).get("version", 0) < version:
            pass
        return message

    async def news(self):
        """Everything sent before the answer to a ping, which is handled after all before it."""
        await self.send({"type": "ping"})
        messages = []
        while (message := await self.receive())["type"] != "pong":
            messages.append(message)
        return messages


def message_for(entry, state):
    """The socket message that asks for a move, or for the next hand."""
    message = {"type": entry.act, "hand": state.decision.hand, "step": state.decision.step}
    if entry.value.isdecimal():
        return message | {"total": int(entry.value)}
    return message | {"cards": entry.value.split(), "card": entry.value}


def watcher_of(game, player=None):
    return Socket(game, player, path=f"/g/{game.id}/watch/socket")
