from typing import Any

from django.core.management.base import CommandParser

from games.bots.levels import LEVELS
from games.bots.protocol import ProtocolError, read_observation
from games.engine.cards import codes
from web.commands import PlainCommand, input_lines


class Command(PlainCommand):
    help = "Answer observations on standard input as one of the levels, a JSON line each."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("level", type=str.lower, choices=LEVELS)

    def handle(self, *args: Any, **options: Any) -> None:
        level = LEVELS[options["level"]]
        for line in input_lines():
            try:
                seen = read_observation(line)
                self.write_json({"cards": codes(level.choose(seen))})
            except ProtocolError as error:
                self.write_json({"error": str(error)})
