"""`/metrics`, for Prometheus. docs/hosting/monitoring.md says what each figure means."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector
from redis import RedisError

from games.bots.cores import STUDY, TURNS
from games.models import Game
from games.store import broadcast, reviews
from push.models import Message
from table.sockets.seat import open_connections
from verifier.models import Audit

OVERDUE_AFTER = timedelta(seconds=5)


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(given, f"Bearer {token}")):
        raise Http404
    return HttpResponse(generate_latest() + generate_latest(_Site()), CONTENT_TYPE_LATEST)


class _Site(Collector):
    """Whatever can't be read is left out, so that the rest is still reported in an outage."""

    def collect(self) -> Iterator[Gauge]:
        yield Gauge("cribbage_sockets", "Seated players' open sockets.", len(open_connections))
        waiting = {"child_turns": TURNS.waiting, "child_study": STUDY.waiting}
        with suppress(RedisError):
            for queue in settings.CELERY_TASK_QUEUES if settings.REDIS_URL else ():
                waiting[queue] = broadcast.tasks_waiting(queue)
        with suppress(DatabaseError):
            now = timezone.now()
            waiting["reviews"] = reviews.backlog().count()
            waiting["notifications"] = Message.objects.filter(due_at__lte=now).count()
            overdue = Game.objects.filter(due_at__lt=now - OVERDUE_AFTER).count()
            yield Gauge(
                "cribbage_overdue_deadlines", "Games that the sweeper is late for.", overdue
            )
            yield from _last_audit()
        queues = Gauge("cribbage_queue_length", "Work that is waiting.", labels=["queue"])
        for queue, length in waiting.items():
            queues.add_metric([queue], length)
        yield queues


def _last_audit() -> Iterator[Gauge]:
    if audit := Audit.objects.exclude(status=Audit.Status.RUNNING).first():
        passed = audit.status == Audit.Status.PASSED
        yield Gauge("cribbage_last_audit_passed", "Whether the last audit passed.", passed)
        began = audit.started_at.timestamp()
        yield Gauge("cribbage_last_audit_timestamp_seconds", "When it began.", began)
