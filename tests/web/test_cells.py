import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from web.cells import as_a_cell, name_in
from web.files import csv_file

NAMES = st.text(" ;\t\n,'\"=+-@\uff1d\u200baZ6")


@given(NAMES)
def test_any_name_reads_back_from_its_cell(name):
    assert name_in(as_a_cell(name)) == name


@pytest.mark.parametrize("splits_on", [",", ";", "\t"])
@given(name=NAMES)
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits_the_line(splits_on, name):
    lines = csv_file("names", [[1, as_a_cell(name), "won"]]).content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(lines.splitlines(), delimiter=splits_on) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(' "\u200b').startswith(tuple("=+-@\uff1d"))]


def test_a_formula_after_a_semicolon_is_guarded():
    assert as_a_cell("Al;=6*7;x") == "Al;'=6*7;x"


@pytest.mark.parametrize("name", ["Mary-Jo O'Neil", "'t Hart", "Al; Jr", "Zoë @ home"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_a_cell(name) == name_in(name) == name
