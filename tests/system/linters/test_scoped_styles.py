"""The linter that keeps each stylesheet to its own components does refuse a leak."""

import json
import subprocess

import pytest

from tests.support import PROJECT

pytestmark = pytest.mark.linters

CARDS = "/* Owns: .card */ .card .figure { top: 0 }"
UNANCHORED = "needs a name that this sheet owns"
# By the name of each case: a sheet to put beside the cards', and the one complaint about the two.
LEAKS = {
    "bare": (".figure { top: 0 }", f'".figure" {UNANCHORED}'),
    "claimed": ("/* Owns: .figure */ .figure { top: 0 }", ".figure belongs to study.css"),
    "in-a-list": ("/* Owns: .sum */ @media print { .sum, b { top: 0 } }", f'"b" {UNANCHORED}'),
    "one-choice": ("/* Owns: .sum */ :is(.sum, p) b { top: 0 }", UNANCHORED),
    "negated": ("/* Owns: .sum */ p:not(.sum) { top: 0 }", UNANCHORED),
    "only-used": ("/* Uses: .card */ .card { top: 0 }", UNANCHORED),
    "undeclared": ("/* Owns: .fan */ .fan .card { top: 0 }", ".card belongs to cards.css"),
    "owned-twice": ("/* Owns: .card */ .card { top: 0 }", ".card is also owned by"),
    "stale": ("/* Owns: .fan .sum */ .fan { top: 0 }", ".sum is listed, but no selector"),
    "ownerless": ("/* Owns: .fan Uses: .pip */ .fan .pip { top: 0 }", "no other sheet owns it"),
}
SOUND = """/* Owns: .fan #sum [data-total]
              Uses: .card */
    .fan .card, .fan .figure, :is(.fan, #sum) b, body:has(.fan), [data-total="0"] { top: 0 }
    @keyframes spin { from { top: 0 } }"""


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """Each case has a folder, so that one run of the linter does for all."""
    top = tmp_path_factory.mktemp("styles")
    sheets = {f"{case}/study.css": css for case, (css, _) in LEAKS.items()}
    sheets |= {"sound/study.css": SOUND, "base/base.css": "p { top: 0 } p.figure { top: 0 }"}
    for path, css in sheets.items():
        (top / path).parent.mkdir()
        (top / path).write_text(css)
        (top / path).with_name("cards.css").write_text(CARDS)
    command = [PROJECT / "node_modules/.bin/stylelint", "--config", "stylelint.config.js"]
    command += ["--formatter", "json", "--output-file", top / "report", f"{top}/*/*.css"]
    subprocess.run(command, cwd=PROJECT, capture_output=True)
    found = {}
    for sheet in json.loads((top / "report").read_text()):
        case = sheet["source"].split("/")[-2]
        ours = [each["text"] for each in sheet["warnings"] if "scoped-styles" in each["rule"]]
        found.setdefault(case, []).extend(ours)
    return found


@pytest.mark.parametrize("case", LEAKS)
def test_a_leak_is_refused(complaints, case):
    _, expected = LEAKS[case]
    assert complaints[case]
    assert all(expected in complaint for complaint in complaints[case])


def test_a_sheet_may_style_its_own_parts_and_what_it_says_that_it_uses(complaints):
    assert complaints["sound"] == []


def test_the_base_may_style_bare_elements_but_not_another_sheets_parts(complaints):
    [complaint] = complaints["base"]
    assert f'"p.figure" {UNANCHORED}' in complaint
