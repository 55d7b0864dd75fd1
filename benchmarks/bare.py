"""The site, and beside it the least that a move could cost on the same stack."""

import json
import sys

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server
from django.db import transaction
from django.template import engines

from config.asgi import application as site  # isort: split

from games.models import Game, LogEntry

ROWS = Game.objects.only("version")
PAGE = engines["django"].from_string(
    '<div id="table" data-version="{{ game.version }}">{% for row in rows %}'
    '<p class="row seat-{{ seat }}" id="row-{{ row }}">' + "." * 115 + "</p>{% endfor %}</div>"
)


class BareConsumer(AsyncWebsocketConsumer):
    async def connect(self):
        self.game_id = self.scope["path"].rpartition("/")[2]
        await self.channel_layer.group_add(self.game_id, self.channel_name)
        await self.accept()

    async def receive(self, text_data):
        version = await self.log(json.loads(text_data))
        await self.channel_layer.group_send(self.game_id, {"type": "moved", "version": version})

    async def moved(self, event):
        await self.send(json.dumps({"html": await self.render()}))

    @database_sync_to_async
    def log(self, move):
        with transaction.atomic():
            game = ROWS.select_for_update().get(pk=self.game_id)
            game.version += 1
            LogEntry.objects.create(game=game, number=game.version, act="play", value=move["card"])
            game.save(update_fields=["version"])
        return game.version

    @database_sync_to_async
    def render(self):
        return PAGE.render({"game": ROWS.get(pk=self.game_id), "rows": range(20), "seat": 0})


async def application(scope, receive, send):
    is_bare = scope["path"].startswith("/bare/")
    await (BareConsumer.as_asgi() if is_bare else site)(scope, receive, send)


if __name__ == "__main__":
    endpoint = f"tcp:port={sys.argv[1]}:interface=127.0.0.1"
    Server(application, [endpoint], ready_callable=lambda: print("Up.", flush=True)).run()
