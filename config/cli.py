"""The `cribbage` console script, which is also `manage.py`."""

import os
import sys
from importlib.metadata import version
from io import TextIOWrapper

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

# These need neither settings nor a database, so they start quickly and leave no files.
_GAMES = ["arena", "bot", "deal", "discard", "distil_expert", "peg", "score", "train_expert"]
_OTHERS = {"verify": "verifier", "standings": "competitions", "connect": "api"}
STANDALONE = dict.fromkeys(_GAMES, "games") | _OTHERS

USAGE = """\
usage: cribbage COMMAND [--help]

  serve            run the site
  backup, restore  write all that it stores to a file, or fill a new site from one
  score, peg       count a hand, or a card in the play
  discard          rank the 15 discards from six cards
  deal             derive a hand from its seeds
  bot, arena       play through the bot protocol, or measure two bots
  connect          seat a bot at a site, to play whoever challenges it
  make_bot         make a bot on this site, and print its token
  train_expert     learn Expert's tables by self-play
  distil_expert    distil Expert's search into a table
  verify           check a game's receipt
  standings        rank a club's night from a results file
  audit_scorer     score every hand there is, and check the totals
  createsuperuser  make a sign-in for the dashboard
  rebuild_ratings  work the ratings out again from the ledger
  version          say which release this is
  help             list Django's own commands too
"""


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # A name may have letters that a terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv)
    except ImproperlyConfigured as error:
        _refuse(error)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _run(argv: list[str]) -> None:
    command = argv[1] if len(argv) > 1 else "--help"
    if command in ("--help", "-h"):
        sys.stdout.write(USAGE)
        return
    if command in ("--version", "version"):
        sys.stdout.write(f"Fifteen Two {version('fifteen-two')}\n")
        return
    if command in STANDALONE:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        load_command_class(STANDALONE[command], command).run_from_argv(argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if command == "serve":
        _use_uvloop()
    if not command.startswith("-") and command != "help":
        django.setup()
        if command not in get_commands():  # Django's own answer takes two lines, and exits with 1.
            _refuse(f"there is no command {command!r}; `cribbage help` lists them")
    execute_from_command_line(argv)


def _use_uvloop() -> None:
    """Before daphne is imported, or it would choose asyncio's own loop, which is slower."""
    if sys.platform != "win32":
        import uvloop
        from twisted.internet import asyncioreactor

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]


def _refuse(cause: object) -> None:
    sys.stderr.write(f"cribbage: {cause}\n")
    sys.exit(2)
