"""The admin's front page, and the log of what staff have done."""

from collections import Counter
from datetime import timedelta

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.auth.decorators import permission_required
from django.db.models import Count, F, Q
from django.db.models.functions import Floor, TruncDate
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST
from kombu.exceptions import OperationalError

from accounts_anon.admin import ReadOnlyAdmin
from competitions import admin as clubs
from games import moderation
from games.gamelog.state import Phase
from games.models import Connection, Game
from games.store import reviews
from hosting import health
from ratings.charts import BarChart, bars
from ratings.ledger import midnight
from ratings.models import Rating
from verifier import tasks
from verifier.audit import nights
from verifier.models import Audit

DAYS = 30
RATING_BAND = 20


@admin.register(LogEntry)
class StaffActionAdmin(ReadOnlyAdmin[LogEntry]):
    list_display = ["action_time", "user", "content_type", "object_repr", "did"]
    list_select_related = ["user", "content_type"]

    def did(self, entry: LogEntry) -> str:
        return entry.get_change_message()


def figures() -> dict[str, object]:
    waiting = Q(phase=Phase.WAITING)
    return {
        "online": Connection.objects.values("seat__player").distinct().count(),
        "unfinished": Game.objects.filter(ended_at=None).aggregate(
            searches=Count("pk", filter=waiting & Q(public=True)),
            rooms=Count("pk", filter=waiting & Q(public=False)),
            running=Count("pk", filter=~waiting),
        ),
        "clubs": clubs.figures(),
        "games_a_day": _drawn(_games_a_day(), f"Games finished on each of the last {DAYS} days"),
        "ratings": _drawn(_ratings(), f"Players in each band of {RATING_BAND} rating points"),
        "stuck": moderation.stuck(),
        "failed_reviews": reviews.given_up().order_by("-due_at").values_list("pk", flat=True)[:50],
        "health": health.report() | {"workers": health.workers()},
        "audits": nights.latest()[:5],
        "bad_audit": nights.needs_attention(),
    }


@require_POST
@permission_required("verifier.add_audit", raise_exception=True)
def start_audit(request: HttpRequest) -> HttpResponse:
    if Audit.objects.filter(status=Audit.Status.RUNNING).exists():
        messages.warning(request, "An audit is already running.")
        return redirect("admin:index")
    audit = Audit.objects.create()
    assert request.user.pk
    LogEntry.objects.log_actions(
        request.user.pk, Audit.objects.filter(pk=audit.pk), ADDITION, "Started it."
    )
    try:
        tasks.start(audit)
        messages.success(request, "The audit has started.")
    except OperationalError:
        messages.error(request, "The audit could not start, as Redis can’t be reached.")
    return redirect("admin:index")


def _drawn(chart: BarChart | None, about: str) -> str:
    """The admin's templates are Django's, and can't include one of the site's."""
    return render_to_string("bar_chart.html", {"chart": chart, "about": about}) if chart else ""


def _games_a_day() -> BarChart:
    today = midnight()
    days = [today - timedelta(days=back) for back in reversed(range(DAYS))]
    won = Game.objects.filter(ended_at__gte=days[0], winner__isnull=False, solo=False)
    counts = Counter(dict(won.values_list(TruncDate("ended_at")).annotate(Count("pk"))))
    return bars([(f"{day.day} {day:%b}", counts[day.date()]) for day in days], label_every=7)


def _ratings() -> BarChart | None:
    rated = Rating.objects.filter(games__gt=0, player__deleted=False)
    bands = rated.values_list(Floor(F("value") / RATING_BAND)).annotate(Count("pk"))
    counts = Counter({int(band): players for band, players in bands})
    if not counts:
        return None
    span = range(min(counts), max(counts) + 1)
    values = [(str(band * RATING_BAND), counts[band]) for band in span]
    return bars(values, label_every=len(values) // 8 + 1)
