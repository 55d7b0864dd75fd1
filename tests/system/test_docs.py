"""The examples in the docs are what the commands really print."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from html import unescape

import pytest
from django.utils.html import strip_tags
from django.utils.text import slugify

from games.bots.ladder import LADDER
from tests import data
from tests.support import PROJECT
from tests.support.other_forms import IN_A_MATCH, SAMPLES
from tests.support.server import CRIBBAGE
from tests.support.stored_games import computer_game, play_until

DOCS = PROJECT / "docs"


def block(language, page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize(
    "example", block("console", "programming/commands.md").split("$ cribbage ")[1:]
)
def test_a_console_example(example):
    arguments, printed = example.split("\n", 1)
    assert subprocess.check_output([CRIBBAGE, *shlex.split(arguments)], text=True) == printed


def test_the_protocol_example():
    lines = block("json", "programming/bots.md").splitlines(keepends=True)
    printed = subprocess.check_output(
        [CRIBBAGE, "bot", "medium"], input="".join(lines[::2]), text=True
    )
    assert printed == "".join(lines[1::2])


def test_the_library_examples():
    page = DOCS / "programming/library.md"
    found = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert found.attempted > 20
    assert found.failed == 0


def run_the_script(receipt):
    command = [sys.executable, "-I", "-S", "-c", block("python", "programming/checking.md")]
    return subprocess.run(command, input=json.dumps(receipt), capture_output=True, text=True)


@pytest.mark.django_db
def test_the_doubters_script_passes_real_receipts(client):
    real = client.get(f"/g/{play_until(computer_game(), 'over').id}/receipt.json").json()
    for receipt in (real, data.load("receipt.json"), data.load("receipt_taken_over.json")):
        run = run_the_script(receipt)
        assert run.returncode == 0, run.stderr
        assert run.stdout.count("follows from the seeds") == 1 + len(receipt["hands"])


@pytest.mark.parametrize("form", ["five-card-muggins", "three-handed", "partners", "short"])
def test_the_doubters_script_passes_every_form(form):
    run = run_the_script(SAMPLES[form])
    assert run.stdout.count("follows from the seeds") == 1 + len(SAMPLES[form]["hands"])


def test_the_doubters_script_deals_from_a_stated_first_dealer():
    assert run_the_script(IN_A_MATCH).stdout.startswith("Stated, not proved: a match gave seat 1")
    assert run_the_script(IN_A_MATCH).returncode == 0
    assert "another dealer" in run_the_script(IN_A_MATCH | {"first_dealer": 3}).stderr


@pytest.mark.parametrize(
    ("alter", "complaint"),
    [
        (lambda receipt: receipt["hands"][1].update(starter="AS"), "hand 2 has another starter"),
        (lambda receipt: receipt["hands"][1]["dealt"].reverse(), "hand 2 has other cards dealt"),
        (lambda receipt: receipt["hands"][1]["deck"].reverse(), "hand 2 has another deck"),
        (lambda receipt: receipt["commitments"][0]["seats"].reverse(), "in seat order"),
        (lambda receipt: receipt["commitments"][0]["house"].update(seed="0"), "match its hash"),
        (lambda receipt: receipt["commitments"][0]["house"].update(seed=None), "still hidden"),
    ],
)
def test_the_doubters_script_says_what_was_altered(alter, complaint):
    alter(receipt := data.load("receipt.json"))
    run = run_the_script(receipt)
    assert run.returncode == 1
    assert complaint in run.stderr


@pytest.mark.django_db
def test_experts_rows_of_the_ladder_are_the_same_in_the_docs_and_on_the_page(client):
    text = (DOCS / "contributing/expert.md").read_text()
    rows = re.findall(r"^\| (.+ against .+%) \|$", text, re.MULTILINE)
    page = unescape(strip_tags(client.get("/bots").text.replace("</td> <td", "</td> | <td")))
    assert len(rows) == sum(rung.first == "Expert" for rung in LADDER)
    assert [row for row in rows if row not in page.replace("\xa0", " ").replace("’", "'")] == []


def test_every_link_between_the_docs_leads_to_a_page_and_a_heading():
    for page in [*PROJECT.glob("*.md"), *DOCS.rglob("*.md")]:
        for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            text = (page.parent / name if name else page).read_text(errors="replace")
            headings = map(slugify, re.findall(r"^#+ (.+)", text, re.MULTILINE))
            assert not heading or heading in headings, (page.name, name, heading)


def test_the_readme_lists_every_page():
    readme = (PROJECT / "README.md").read_text()
    pages = [page.relative_to(PROJECT).as_posix() for page in DOCS.rglob("*.md")]
    assert [page for page in pages if f"]({page})" not in readme] == []


@pytest.mark.django_db
def test_the_example_links_open(client):
    links = re.findall(r"`(/\w+\?\S+)`", (DOCS / "programming/links.md").read_text())
    assert len(links) > 3
    for link in links:
        page = client.get(link, follow=True)
        assert page.status_code == 200, link
        assert 'class="error"' not in page.text, link
