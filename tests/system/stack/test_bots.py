import pytest

from tests.system.browser.with_a_bot import play_every_form_across_restarts

pytestmark = pytest.mark.stack


@pytest.mark.thorough
def test_a_bot_on_one_process_plays_a_person_on_another_across_restarts(visit, server, tmp_path):
    def restart():
        for each in server.servers:
            each.kill()
        server.restart("daphne-1", "daphne-2")

    play_every_form_across_restarts(visit, server.urls[1], tmp_path, restart)
