import asyncio
import gc
import socket
import sys
from contextlib import ExitStack
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandParser
from django.db import connection
from django.utils.module_loading import import_string
from filelock import FileLock

from games.bots.bulk import rank_points
from hosting import sweeper
from hosting.collecting import collect_static_files
from hosting.data_folder import plain_errors, the_only_server
from table.drawing import compile_the_templates
from web.commands import BadInput, PlainCommand, whole_number

RARELY = 300  # seconds between daphne's pings; our sockets notice silence by themselves
BACKLOG = 4096  # After a restart every page connects at once, and Twisted would queue only 50.


class Command(PlainCommand):
    help = "Bring the database up to date, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: this one)"
        )
        parser.add_argument(
            "--port", default=8000, type=whole_number(0, 65535), help="0 picks a free one"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with ExitStack() as while_serving:
            with _reserve(options["host"], options["port"]) as reserved:
                host, port = reserved.getsockname()[:2]
                with plain_errors():
                    if connection.vendor == "sqlite" and not settings.REDIS_URL:
                        while_serving.enter_context(the_only_server())
                    application = _prepared()
                self.check()  # Only now: it loads the static files' manifest, once and for all.
            self._serve(application, host, port)

    def _serve(self, application: Any, host: str, port: int) -> None:
        def ready() -> None:
            sweeper.start(asyncio.get_event_loop())
            self.stdout.write(f"Fifteen Two is at {_address(host, port)}  (Ctrl-C stops it)")
            self.stdout.flush()

        # Drawing a table makes thousands of short-lived objects, and few of them in cycles.
        gc.freeze()
        gc.set_threshold(3000, 10, 10**6)  # The sweeper says when to look through everything.
        # A move gives up the interpreter at every query. By default it would wait 5 ms to get it
        # back each time, whenever another thread is drawing a page.
        sys.setswitchinterval(0.001)

        [address] = build_endpoint_description_strings(host=host, port=port)
        endpoints = [f"{address}:backlog={BACKLOG}"]
        server = Server(application, endpoints, ready_callable=ready, ping_interval=RARELY)
        server.run()
        if not server.listening_addresses:
            raise BadInput(f"can't listen on {host}, port {port}")


def _reserve(host: str, port: int) -> socket.socket:
    """Try the address first, to say plainly and at once why it can't be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput(f"can't listen on {host}, port {port}: {cause.split(' (')[0]}") from None


def _address(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):  # noqa: S104 - only compared
        host = socket.gethostname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _prepared() -> Any:
    # Each of these would hold up every table for a moment at its first use.
    rank_points()
    compile_the_templates()
    # Servers may start side by side, and one must not list the static files as another writes them.
    with FileLock(settings.DATA_DIR / "prepare.lock"):
        collect_static_files()
        call_command("migrate", interactive=False, verbosity=0)
        return import_string(settings.ASGI_APPLICATION)
