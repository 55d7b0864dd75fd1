"""Whether this process can do its job. No answer holds an address or a password."""

import secrets
from datetime import timedelta

import redis
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error as DatabaseError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError

from config.celery import app
from games.store import broadcast
from hosting import sweeper

OK, DOWN, UNUSED = "ok", "down", "not used"
SWEEPS_WITHIN = timedelta(seconds=10)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    parts = report()
    return JsonResponse(parts, status=503 if DOWN in parts.values() else 200)


def report() -> dict[str, str]:
    return {"database": _database(), "redis": _redis(), "sweeper": _sweeper()}


def workers() -> str:
    if not settings.REDIS_URL:
        return UNUSED
    try:
        answers = app.control.ping(timeout=0.5) if _redis() == OK else []
    except (OperationalError, redis.RedisError):
        answers = []
    return f"{len(answers)} answering" if answers else DOWN


def _database() -> str:
    """A database that is full or read-only still answers, so commit a write that leaves nothing."""
    try:
        with transaction.atomic():
            Session.objects.create(pk=secrets.token_hex(16), expire_date=timezone.now()).delete()
    except DatabaseError:
        return DOWN
    return OK


def _redis() -> str:
    if not settings.REDIS_URL:
        return UNUSED
    return OK if broadcast.is_up() else DOWN


def _sweeper() -> str:
    swept_at = sweeper.progress.swept_at
    return OK if swept_at and timezone.now() - swept_at < SWEEPS_WITHIN else DOWN
