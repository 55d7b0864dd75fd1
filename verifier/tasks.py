"""Starting an audit: on Celery's workers if there are any, and otherwise in a child process."""

import logging
from datetime import date
from functools import cache

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games.bots.cores import AUDITS
from verifier.audit import nights, runs
from verifier.models import Audit
from web import slow_work

logger = logging.getLogger(__name__)


@shared_task
def nightly_audit() -> None:
    _start_once(timezone.now().date())


@shared_task
def audit_shard(audit_id: int, number: int) -> None:
    slow_work.do_here(runs.steps(Audit.objects.get(pk=audit_id), [number]))


def start(audit: Audit) -> None:
    left = runs.shards_left(audit)
    steps, tasks = runs.steps(audit, left), [audit_shard.s(audit.pk, number) for number in left]
    with runs.noting_a_crash(audit):
        slow_work.hand_over_from_a_thread(steps, AUDITS, tasks, to_workers=bool(settings.REDIS_URL))


def keep_watch(**_: object) -> None:
    """Each minute, in every web process, as a beat or worker that is down can't report itself."""
    nights.begin_the_watch()
    runs.give_up_on_silent_runs()
    if not settings.REDIS_URL and (due := nights.nights_due(timezone.now())):
        _start_once(due[0])  # At its hour, or whenever a machine that was off next starts.
    for night in nights.missing()[:1]:
        alert_once(night)


def _start_once(night: date) -> None:
    audit, is_new = Audit.objects.get_or_create(night=night)
    if is_new:
        start(audit)


@cache
def alert_once(night: nights.Missing) -> None:
    if night == nights.needs_attention():
        logger.error("No audit ran on the night of %s. Is beat running?", night.started_at.date())
