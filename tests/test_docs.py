"""The examples in the docs are what the commands really print."""

import re
import shlex
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from django.utils.html import strip_tags
from django.utils.text import slugify

from games.bots.ladder import LADDER
from tests.server import CRIBBAGE
from tests.stored_games import computer_game, play_until

DOCS = Path(__file__).parents[1] / "docs"


def block(language, page="commands.md"):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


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


@pytest.mark.django_db
def test_the_dozen_line_script_passes_a_real_receipt_and_fails_an_altered_one(client):
    script = block("python", "checking.md")
    assert len(script.splitlines()) == 12
    real = client.get(f"/g/{play_until(computer_game(), 'over').id}/receipt.json").text
    taken_over = (DOCS.parent / "tests/data/receipt_taken_over.json").read_text()
    altered = re.sub(r'"starter": "\w+"', '"starter": "AS"', real)
    runs = [
        subprocess.run(
            [sys.executable, "-I", "-S", "-c", script], input=text, capture_output=True, text=True
        )
        for text in (real, taken_over, altered)
    ]
    assert [run.returncode for run in runs] == [0, 0, 1]
    assert runs[1].stdout.count("follows from the seeds") == 5


def test_the_ladder_is_the_same_in_the_docs_and_on_the_page(client):
    rows = re.findall(r"^\| (.+ against .+%) \|$", (DOCS / "expert.md").read_text(), re.MULTILINE)
    page = unescape(strip_tags(client.get("/bots").text.replace("</td><td", "</td> | <td")))
    assert len(rows) == len(LADDER)
    assert [row for row in rows if row not in page.replace("\xa0", " ").replace("’", "'")] == []


def test_every_link_between_the_docs_leads_to_a_page_and_a_heading():
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            text = (page.parent / name if name else page).read_text(errors="replace")
            headings = map(slugify, re.findall(r"^#+ (.+)", text, re.MULTILINE))
            assert not heading or heading in headings, (page.name, name, heading)
