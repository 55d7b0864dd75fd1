"""Which nights should have had an audit, and what became of each."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from verifier.models import GIVEN_UP_AFTER, Audit, Watch

NIGHTS_LISTED = 14


@dataclass(frozen=True, slots=True)
class Missing:
    """Stands in a list of audits for a night that had none."""

    started_at: datetime
    status: str = "missing"
    version: str = ""
    finished_at: None = None


def begin_the_watch() -> None:
    """From the site's first audit or, if it has had none, from now."""
    if not Watch.objects.exists():
        first = Audit.objects.last()
        since = first.started_at if first else timezone.now()
        Watch.objects.get_or_create(pk=1, defaults={"since": since})


def nights_due(by: datetime) -> list[date]:
    """The latest nights whose hour had come `by` then, since the site was set up; newest first."""
    watch = Watch.objects.first()
    days = (by.date() - timedelta(days=back) for back in range(NIGHTS_LISTED))
    return [day for day in days if watch and watch.since < _hour_of(day) <= by]


def missing() -> list[Missing]:
    due = nights_due(timezone.now() - GIVEN_UP_AFTER)
    ran = set(Audit.objects.filter(night__in=due).values_list("night", flat=True))
    return [Missing(_hour_of(night)) for night in due if night not in ran]


def latest() -> list[Audit | Missing]:
    runs: list[Audit | Missing] = [*Audit.objects.all()[:NIGHTS_LISTED], *missing()]
    return sorted(runs, key=lambda run: run.started_at, reverse=True)[:NIGHTS_LISTED]


def needs_attention() -> Audit | Missing | None:
    """The newest run that is over, if it did not pass."""
    newest = next((run for run in latest() if run.status != Audit.Status.RUNNING), None)
    return newest if newest and newest.status != Audit.Status.PASSED else None


def _hour_of(night: date) -> datetime:
    return datetime.combine(night, time(settings.AUDIT_HOUR), UTC)
