"""The examples in the docs are what the commands really print."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.server import CRIBBAGE

PAGE = (Path(__file__).parents[1] / "docs" / "commands.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.mark.parametrize("example", block("console").split("$ cribbage ")[1:])
def test_a_console_example(example):
    arguments, printed = example.split("\n", 1)
    assert subprocess.check_output([CRIBBAGE, *shlex.split(arguments)], text=True) == printed


def test_the_protocol_example():
    lines = block("json").splitlines(keepends=True)
    printed = subprocess.check_output(
        [CRIBBAGE, "bot", "medium"], input="".join(lines[::2]), text=True
    )
    assert printed == "".join(lines[1::2])
