import logging
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.management.base import CommandParser
from platformdirs import user_data_path

from api.bridge.attending import Bridge
from api.bridge.side import Side
from api.bridge.site import Refused, Site
from games.bots.levels import LEVELS
from games.bots.protocol import ProtocolError
from games.engine.rules import RULES, STANDARD, UnknownForm, form_named
from web.commands import BadInput, PlainCommand, whole_number


class Command(PlainCommand):
    help = "Play at a site as the bot whose token is in CRIBBAGE_TOKEN, until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("URL", help="the site's address, such as http://127.0.0.1:8000")
        parser.add_argument("SIDE", help=f"{', '.join(LEVELS)} or exec:COMMAND")
        parser.add_argument(
            "--rules",
            action="append",
            metavar="NAME",
            help=f"take challenges only in this form, of {', '.join(RULES)}; it can be repeated",
        )
        parser.add_argument("--room", metavar="CODE", help="also take a seat in this private room")
        parser.add_argument(
            "--spar", type=whole_number(1, 10**4), metavar="N", help="also play Expert N times"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        site = Site(_address(options["URL"]), _token())
        logging.basicConfig(level=logging.INFO, format="%(message)s", stream=self.stdout)
        try:
            named = [form_named(name) for name in options["rules"] or ()]
            with Side(options["SIDE"]) as side:
                for rules in [*named, STANDARD] if options["spar"] else named:
                    side.must_play(rules)
                forms = [rules.name for rules in named] or side.forms()
                bridge = Bridge(site, side, _notebooks(), forms)
                bridge.run(room=options["room"], spar=options["spar"] or 0)
        except ProtocolError as error:
            raise BadInput(f"{options['SIDE']}: {error}") from None
        except (Refused, UnknownForm) as error:
            raise BadInput(error) from None


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise BadInput(f"{url!r:.60} is not a site's address, such as http://127.0.0.1:8000")


def _token() -> str:
    token = os.environ.get("CRIBBAGE_TOKEN", "").strip()
    if not (token.isascii() and token.isalnum()):
        raise BadInput("set CRIBBAGE_TOKEN to a bot's token, from the site's page /developers")
    return token


def _notebooks() -> Path:
    chosen = os.environ.get("CRIBBAGE_DATA_DIR")
    folder = (Path(chosen).expanduser() if chosen else user_data_path("fifteen-two")) / "bridge"
    try:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise BadInput(f"can't keep seeds in {folder}: {error.strerror}") from None
    return folder
