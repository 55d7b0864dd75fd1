"""The short form of `make bench ARGS=faults`, with a real page among the players."""

import pytest
from playwright.sync_api import expect

from tests.support.load import faults
from tests.support.load.crowd import Crowd
from tests.support.load.stacks import embedded, production
from tests.system.browser.visitor import DESKTOP, Visitor

pytestmark = pytest.mark.stack


@pytest.fixture(scope="module")
def stack():
    """Each test mends what it breaks, and finishes its rated games."""
    with production(**faults.TIMERS) as running:
        yield running


def test_games_outlive_the_loss_of_each_part_of_the_stack(browser, stack):
    earlier = faults.ledger_rows_by_game(stack)
    with Crowd(stack.urls, pace=1) as crowd:
        crowd.add(["friends", "strangers", "expert"])
        player = Visitor(browser.new_context(viewport=DESKTOP, base_url=stack.url))
        player.page.goto("/")
        player.play_computer("Expert")
        outages = {
            "daphne-1": 0,
            "worker-bots": 0,
            "redis": faults.OUTAGE,
            "postgresql": faults.OUTAGE,
        }
        for name, seconds in outages.items():
            faults.kill_and_restart(stack, name, seconds)
            faults.recovery(crowd)
            expect(player.page.locator("#line")).to_be_empty()
            player.await_turn()
            player.move()
        faults.cut_off(crowd, seconds=2)
        crowd.finish(patience=120)
        assert crowd.problems() == []
        assert player.problems == []
        rated = {game.path: 2 for game in crowd.games if game.kind != "expert"}
        assert faults.ledger_rows_by_game(stack) == earlier | rated
        player.context.close()


def test_games_go_on_while_a_frozen_process_holds_a_row(stack):
    earlier = faults.ledger_rows_by_game(stack)
    with Crowd(stack.urls, pace=0.5) as crowd:
        crowd.add(["friends", "strangers"])
        for table in ("games_pulse", "games_game"):
            with faults.frozen_holding(stack, table):
                faults.recovery(crowd)
                faults.recovery(crowd)  # The first may have been a move that was under way.
        crowd.finish(patience=120)
        assert crowd.problems() == []
        rated = {game.path: 2 for game in crowd.games}
        assert faults.ledger_rows_by_game(stack) == earlier | rated


def test_games_outlive_the_embedded_server():
    with embedded(**faults.TIMERS) as stack, Crowd(stack.urls, pace=0.1) as crowd:
        crowd.add(["friends", "expert"])
        faults.recovery(crowd)
        faults.kill_and_restart(stack, "daphne", faults.OUTAGE)
        crowd.finish(patience=120)
        assert crowd.problems() == []
