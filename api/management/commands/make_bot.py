from typing import Any

from django.core.management.base import CommandParser
from django.db import connection

from accounts_anon.spelling import key_of
from api import bots, tokens
from api.models import Bot
from games.gamelog.errors import NotAllowed
from web.commands import BadInput, PlainCommand


class Command(PlainCommand):
    help = "Make a bot on this site, and print its token. Run it again for another token."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="as people will see it, before (bot)")

    def handle(self, *args: Any, **options: Any) -> None:
        if Bot._meta.db_table not in connection.introspection.table_names():
            raise BadInput("there is no site here yet; run `cribbage serve` once, and try again")
        name = options["name"].encode(errors="replace").decode()
        try:
            if bot := Bot.objects.filter(author=None, name_key=key_of(name)).first():
                secret = tokens.make(bot.player)
            else:
                bot, secret = bots.make(name, author=None)
        except NotAllowed as refusal:
            raise BadInput(refusal.reason) from None
        self.stdout.write(f"Keep this token for {bot}, as it can't be shown again: {secret}")
