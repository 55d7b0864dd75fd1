import pytest
from django.template import engines
from jinja2 import UndefinedError

from tests.support import PROJECT

TEMPLATES = sorted(PROJECT.glob("*/jinja2/**/*.html"))
LONGEST_LINE = 120


def test_every_template_compiles():
    assert len(TEMPLATES) > 100
    for path in TEMPLATES:
        engines["jinja2"].env.compile(path.read_text(encoding="utf-8"), filename=str(path))


def test_a_name_that_a_template_was_not_given_is_an_error():
    with pytest.raises(UndefinedError):
        engines["jinja2"].from_string("{% if mistyped %}{% endif %}").render()


def test_a_line_break_is_sent_as_a_space_but_not_one_that_a_player_typed():
    template = engines["jinja2"].from_string("<p>Ann\n    said {{ words }}</p>")
    assert template.render({"words": "a\n <b>"}) == "<p>Ann said a\n &lt;b&gt;</p>"


@pytest.mark.linters
def test_no_line_of_a_template_is_too_long():
    """DjHTML only indents. The formatters that also wrap add spaces that show."""
    too_long = [
        f"{path.relative_to(PROJECT)}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    assert too_long == []
