import json
import re
import subprocess
import sys

from tests.support import PROJECT


def test_a_whole_game_is_drawn_with_django_never_imported():
    program = [sys.executable, "-m", "tests.support.bare_table"]
    drawn = json.loads(subprocess.check_output(program, cwd=PROJECT))
    tables = drawn["tables"]

    assert "django" not in drawn["modules"]
    phases = {re.search(r'data-phase="(\w+)"', table)[1] for table in tables}
    assert phases == {"discard", "play", "show", "over"}
    assert tables[0].count('<button class="card"') == 6
    assert 'src="files/icon.svg"' in tables[0]
    assert "&lt;Bo&gt;" in tables[0]
    assert 'href="#review/g1"' in tables[-1]
