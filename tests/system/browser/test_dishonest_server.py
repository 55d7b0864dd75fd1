"""Each cheat leaves a receipt whose deals are consistent. Only the browser's notes expose it."""

import sys
from pathlib import Path

import pytest

from tests.support import PROJECT
from tests.support.server import QuickServer
from tests.system.browser.visitor import LAN_NAME, sit_down, take_a_turn
from verifier.receipts.deals import check_deals
from verifier.receipts.schema import Receipt

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    crooked = (sys.executable, str(Path(__file__).with_name("dishonest.py")))
    checkout = str(PROJECT)
    with QuickServer(tmp_path_factory.mktemp("site"), crooked, PYTHONPATH=checkout) as running:
        yield running


@pytest.mark.parametrize(
    ("cheat", "verdict", "words"),
    [
        ("no cheat", "verified", "got the same cards"),
        ("swapped master", "failed", "the house’s commitment is not the one that this device"),
        ("replaced seed", "failed", "each player’s commitment is not the one that this device"),
        ("inserted", "failed", "you were at the table before hand 2, and gave no seed"),
        ("sham take over", "failed", "you were at the table before hand 2, and gave no seed"),
        ("other card", "failed", "Hand 1, shown"),
    ],
)
def test_check_the_deals_catches(visit, server, cheat, verdict, words):
    victim, other = visit(site=f"http://{LAN_NAME}:{server.port}"), visit()
    assert not victim.page.evaluate("isSecureContext")
    victim.fill_setting("Your own words", cheat)
    sit_down(victim, other)
    while "hand 2" in words and victim.table.get_attribute("data-hand") == "1":
        take_a_turn(victim, other)
    victim.resign()

    receipt = Receipt.model_validate(victim.receipt())
    assert "failed" not in {check.status for check in check_deals(receipt)}
    found, said = victim.verdict_of("Check the deals")
    assert words in said
    assert found == verdict


@pytest.mark.parametrize(
    ("cheat", "words"), [("extra seed", "each seat once"), ("other score", "Hand 1, shown")]
)
def test_against_the_computer_it_also_catches(visit, cheat, words):
    victim = visit()
    victim.fill_setting("Your own words", cheat)
    victim.play_computer()
    victim.play_until(lambda: victim.act == "ready")
    victim.resign()
    found, said = victim.verdict_of("Check the deals")
    assert words in said
    assert found == "failed"
