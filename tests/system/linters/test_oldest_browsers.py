"""The linters that hold the floor do refuse what the oldest browsers lack. `make lint` runs it."""

import re
import subprocess

import pytest

from tests.support import PROJECT

pytestmark = pytest.mark.linters


def complaints(linter, text):
    command = [PROJECT / "node_modules/.bin" / linter, "--stdin"]
    run = subprocess.run(command, input=text, cwd=PROJECT, capture_output=True, text=True)
    return run.stdout + run.stderr


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("a { & b { top: 0 } }", "nesting"),
        ("@media (width >= 4rem) { a { top: 0 } }", "range"),
        ("a { --size: 4cqw }", "container"),
        ("a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        ("a { text-wrap: balance }", "text-wrap"),
        ("a:has(b) tr > :first-child { top: 0 }", "restyles the whole page"),
    ],
)
def test_a_newer_stylesheet_is_refused(rule, complaint):
    assert complaint in complaints("stylelint", rule)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("form.requestSubmit();", "needs Safari 16"),
        ("cards.toSorted();", "needs Safari 16"),
        ("/(?<=a)b/.test(text);", "Lookbehind"),
        ("new OffscreenCanvas(1, 1);", "not supported in Safari 15.4"),
    ],
)
def test_a_newer_script_is_refused(script, complaint):
    assert complaint in complaints("eslint", script)


def test_what_safari_has_only_with_a_prefix_has_one():
    css = "".join(sheet.read_text() for sheet in (PROJECT / "static/css").glob("*.css"))
    for name in ("user-select", "text-size-adjust", "backdrop-filter", "mask", "hyphens"):
        plain = re.findall(rf" {name}: (.+);", css)
        assert re.findall(rf" -webkit-{name}: (.+);", css) == plain
    assert " -webkit-user-select: none;" in css
