from dataclasses import asdict, replace

import pytest

from push import outbox
from push.models import Message, Subscription
from tests.support.factories import PlayerFactory
from tests.support.push_service import PushService
from tests.system.stack.clients import eventually

pytestmark = pytest.mark.stack


def test_a_worker_sends_a_notice(server, tmp_path):
    """Only this worker has the service on its list, so no web process could have sent it."""
    usual, notice = server.programs["worker-chores"], outbox.Notice("game", "Your turn", "", "/")
    usual.kill()
    try:
        with PushService(tmp_path) as service:
            variables = usual.environment | service.variables
            with replace(usual, folder=tmp_path, environment=variables) as worker:
                worker.wait_until_up()
                player, device = PlayerFactory(), service.subscribe()
                browser = player.browsers.get()
                Subscription.objects.create(browser=browser, site="testserver", **device.fields)
                outbox.post(player, notice)
                assert device.next_push().notice == asdict(notice)
                eventually(lambda: not Message.objects.filter(subscription__browser=browser))
                assert len(device.pushes) == 1
    finally:
        server.restart("worker-chores")
