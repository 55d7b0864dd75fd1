"""A stored run of the audit, whose shards may be done anywhere, in any order, and twice."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial

from django.db import transaction
from django.utils import timezone

from verifier.audit import games, scorer, shards
from verifier.models import GIVEN_UP_AFTER, Audit
from web.slow_work import Step

logger = logging.getLogger(__name__)


def shards_left(audit: Audit) -> list[int]:
    if audit.status != Audit.Status.RUNNING:
        return []
    return sorted({*range(scorer.SHARDS)} - {*audit.shards.values_list("number", flat=True)})


def steps(audit: Audit, numbers: Iterable[int]) -> Iterator[Step[shards.Examined]]:
    """Those of these shards that are still to do when their turn comes."""
    for number in numbers:
        audit.refresh_from_db()
        if number in shards_left(audit):
            work = partial(shards.examine, number, games.in_shard(number, until=audit.started_at))
            yield Step(work, partial(store, audit, number), partial(_stopped, audit))


@transaction.atomic
def store(audit: Audit, number: int, found: shards.Examined) -> None:
    """The last one ends the run."""
    audit = Audit.objects.select_for_update().get(pk=audit.pk)
    if number not in (left := shards_left(audit)):
        return
    audit.shards.create(number=number, **asdict(found))
    if left == [number]:
        _conclude(audit)


@contextmanager
def noting_a_crash(audit: Audit) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        _stopped(audit, error)
        raise


def give_up_on_silent_runs() -> None:
    """A run whose process was killed can't say so itself."""
    long_ago = timezone.now() - GIVEN_UP_AFTER
    for audit in Audit.objects.filter(status=Audit.Status.RUNNING, started_at__lt=long_ago):
        _crashed(audit, f"after an hour, {len(shards_left(audit))} of its shards were not done")


def _conclude(audit: Audit) -> None:
    done = list(audit.shards.all())
    whole = scorer.judge([scorer.Findings(**shard.findings) for shard in done])
    problems = whole.problems + [problem for shard in done for problem in shard.game_problems]
    audit.hand, audit.crib, audit.problems = whole.hand, whole.crib, problems[:100]
    audit.three_card = whole.three_card
    audit.games = sum(shard.games for shard in done)
    audit.status = Audit.Status.FAILED if problems else Audit.Status.PASSED
    audit.finished_at = timezone.now()
    audit.save()
    audit.shards.all().delete()
    if problems:
        logger.error("%s failed: %s", audit, "; ".join(problems[:5]))


def _stopped(audit: Audit, error: BaseException) -> None:
    _crashed(audit, f"it stopped with {type(error).__name__}")


def _crashed(audit: Audit, why: str) -> None:
    running = Audit.objects.filter(pk=audit.pk, status=Audit.Status.RUNNING)
    if running.update(status=Audit.Status.CRASHED, problems=[why]):
        logger.error("%s crashed: %s", audit, why)
