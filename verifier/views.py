"""Public pages. None asks who its visitor is, so none sets a cookie."""

from functools import partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from games.bots.cores import STUDY
from games.engine.rules import RULES
from ratings.charts import bars
from verifier.audit import nights, scorer
from verifier.models import Audit
from verifier.receipts import reading
from verifier.receipts.verify import verify_undamaged
from web import limits
from web.throttling import count_against, in_a_child


@csrf_exempt  # A POST here changes nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def verify_receipt(request: HttpRequest) -> HttpResponse:
    """The page; or, for a POST of a receipt, what `cribbage verify --json` would print."""
    if request.method != "POST":
        return render(request, "verify/verify.html", {"forms": RULES})
    count_against(limits.VERIFY_PER_ADDRESS, request)
    try:
        receipt = reading.read(request.read(reading.LARGEST + 1))
        return JsonResponse(in_a_child(STUDY, partial(verify_undamaged, receipt)).as_json())
    except reading.Unreadable as why:
        return JsonResponse({"error": str(why)}, status=400)


@require_safe
def audits(request: HttpRequest) -> HttpResponse:
    counted = Audit.objects.filter(finished_at__isnull=False).first()
    context: dict[str, object] = {
        "runs": nights.latest(),
        "counted": counted,
        "combinations": scorer.COMBINATIONS,
        "three_card_combinations": scorer.THREE_CARD_COMBINATIONS,
    }
    if counted:
        totals = range(scorer.BEST + 1)
        context |= {
            "chart": bars(list(zip(map(str, totals), counted.hand, strict=True)), label_every=5),
            "rows": zip(totals, counted.hand, counted.crib, strict=True),
            "three_card_rows": [row for row in enumerate(counted.three_card) if row[1]],
        }
    return render(request, "verify/audits.html", context)
