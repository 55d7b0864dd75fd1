"""What the commands share: one-line errors, and output for people or as JSON."""

import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser

from web.decoding import Decoded

BAD_INPUT = 2


class BadInput(CommandError):
    def __init__(self, cause: object) -> None:
        super().__init__(" ".join(str(cause).split()), returncode=BAD_INPUT)


class PlainCommand(BaseCommand):
    """Bad input gets one line and exit status 2, where argparse would add its usage."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        "--force-color", "--no-color", "--pythonpath", "--settings", "--traceback",
        "--verbosity", "--version",
    }  # fmt: skip

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        def error(message: str) -> NoReturn:
            raise BadInput(message)

        self._name = f"cribbage {subcommand}"
        parser = super().create_parser("cribbage", subcommand, **kwargs)
        parser.error = error  # type: ignore[method-assign]
        return parser

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            # With --traceback Django leaves the error to us, and would not print its class's name.
            super().run_from_argv([*argv[:2], "--traceback", *argv[2:]])
        except CommandError as error:
            self.stderr.write(f"{self._name}: {error}")
            sys.exit(error.returncode)

    def note_encoding(self, decoded: Decoded, named: str | None) -> dict[str, str]:
        """Says so if a file's encoding was a guess. Returns what to add to a JSON answer."""
        if decoded.is_unicode:
            return {}
        if not named:
            self.stderr.write(
                f"Note: the file is not Unicode, and was read as {decoded.encoding}. "
                "If a name looks wrong, name another encoding, as in --encoding cp1250."
            )
        return {"encoding": decoded.encoding}

    def write_json(self, answer: object) -> None:
        self.stdout.write(json.dumps(answer))
        self.stdout.flush()


def input_lines() -> Iterator[str]:
    """Each line of standard input as it arrives, whatever the locale and the line ending."""
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")


def file_contents(name: str, most: int) -> bytes:
    """Up to `most` bytes. The name "-" is standard input."""
    if name == "-":
        return sys.stdin.buffer.read(most)
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"can't read {name}: {error.strerror}") from None


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r:.30} is not a whole number from {least} to {most:,}")
        return int(text)

    return read


def file_to_write(text: str) -> Path:
    if (path := Path(text)).is_dir() or not path.parent.is_dir():
        raise BadInput(f"{path} must name a file in a folder that exists")
    return path
