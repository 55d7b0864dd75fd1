"""A stored run of the audit, whose shards may be done anywhere, in any order, and twice."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.db import transaction
from django.utils import timezone

from verifier.audit import games, scorer
from verifier.models import GIVEN_UP_AFTER, Audit

logger = logging.getLogger(__name__)


def shards_left(audit: Audit) -> list[int]:
    if audit.status != Audit.Status.RUNNING:
        return []
    return sorted({*range(scorer.SHARDS)} - {*audit.shards.values_list("number", flat=True)})


def do_shard(audit_id: int, number: int) -> None:
    audit = Audit.objects.get(pk=audit_id)
    if number in shards_left(audit):
        with noting_a_crash(audit):
            store(audit, number, scorer.examine(number))


def store(audit: Audit, number: int, findings: scorer.Findings) -> None:
    """Add the shard's share of the games to the scorer's findings. The last one ends the run."""
    checked, problems = games.examine(number, until=audit.started_at)
    with transaction.atomic():
        audit = Audit.objects.select_for_update().get(pk=audit.pk)
        if number not in (left := shards_left(audit)):
            return
        audit.shards.create(
            number=number, findings=asdict(findings), games=checked, game_problems=problems
        )
        if left == [number]:
            _conclude(audit)


@contextmanager
def noting_a_crash(audit: Audit) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        _crashed(audit, f"it stopped with {type(error).__name__}")
        raise


def give_up_on_silent_runs() -> None:
    """A run whose process was killed can't say so itself."""
    long_ago = timezone.now() - GIVEN_UP_AFTER
    for audit in Audit.objects.filter(status=Audit.Status.RUNNING, started_at__lt=long_ago):
        _crashed(audit, f"after an hour, {len(shards_left(audit))} of its shards were not done")


def _conclude(audit: Audit) -> None:
    shards = list(audit.shards.all())
    whole = scorer.judge([scorer.Findings(**shard.findings) for shard in shards])
    problems = whole.problems + [problem for shard in shards for problem in shard.game_problems]
    audit.hand, audit.crib, audit.problems = whole.hand, whole.crib, problems[:100]
    audit.games = sum(shard.games for shard in shards)
    audit.status = Audit.Status.FAILED if problems else Audit.Status.PASSED
    audit.finished_at = timezone.now()
    audit.save()
    audit.shards.all().delete()
    if problems:
        logger.error("%s failed: %s", audit, "; ".join(problems[:5]))


def _crashed(audit: Audit, why: str) -> None:
    running = Audit.objects.filter(pk=audit.pk, status=Audit.Status.RUNNING)
    if running.update(status=Audit.Status.CRASHED, problems=[why]):
        logger.error("%s crashed: %s", audit, why)
