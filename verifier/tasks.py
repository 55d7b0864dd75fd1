"""Starting an audit: on Celery's workers if there are any, and otherwise in a child process."""

import logging
import subprocess
import sys
from datetime import date
from functools import cache
from threading import Thread

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from verifier.audit import nights, runs
from verifier.models import Audit

logger = logging.getLogger(__name__)


@shared_task
def nightly_audit() -> None:
    _start_once(timezone.now().date())


@shared_task
def audit_shard(audit_id: int, number: int) -> None:
    runs.do_shard(audit_id, number)


def start(audit: Audit) -> None:
    with runs.noting_a_crash(audit):
        if settings.REDIS_URL:
            for number in runs.shards_left(audit):
                audit_shard.apply_async((audit.pk, number), retry=False)
            return
        # Not a thread, which would hold the interpreter's lock against every table.
        command = [sys.executable, "-m", "django", "audit_scorer", "--resume", str(audit.pk)]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL)  # noqa: S603 - our own
        Thread(target=child.wait, daemon=True).start()


def keep_watch(**_: object) -> None:
    """Each minute, in every web process, as a beat or worker that is down can't report itself."""
    runs.give_up_on_silent_runs()
    if not settings.REDIS_URL and (due := nights.nights_due(timezone.now())):
        _start_once(due[0])  # At its hour, or whenever a machine that was off next starts.
    for night in nights.missing()[:1]:
        _alert_once(night)


def _start_once(night: date) -> None:
    audit, is_new = Audit.objects.get_or_create(night=night)
    if is_new:
        start(audit)


@cache
def _alert_once(night: nights.Missing) -> None:
    if night == nights.needs_attention():
        logger.error("No audit ran on the night of %s. Is beat running?", night.started_at.date())
