import asyncio

import pytest

from tests.support.audits import nearly_done
from verifier import tasks
from verifier.audit import scorer
from web import slow_work
from web.db_thread import in_db

pytestmark = pytest.mark.sqlite_only


@pytest.mark.django_db(transaction=True)
async def test_without_celery_a_web_process_has_a_child_do_the_audit(settings, monkeypatch):
    settings.REDIS_URL = ""
    audit = await in_db(nearly_done)()
    monkeypatch.setattr(slow_work.web_process, "loop", asyncio.get_running_loop())
    monkeypatch.setattr(scorer, "examine", None)  # which breaks it in this process alone
    await in_db(tasks.start)(audit)
    await asyncio.gather(*slow_work.under_way)
    await audit.arefresh_from_db()
    assert audit.status == "passed"
