from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions import limits
from competitions.display.upload import preview
from competitions.files import uploads
from competitions.files.upload_form import UploadForm
from competitions.models import Club, Member
from competitions.views.access import for_organisers, page
from games.gamelog.errors import NotAllowed
from web.throttling import count_against, count_for_both


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def upload(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    form = UploadForm()
    if request.method == "POST":
        count_against(limits.FILES_READ_PER_ADDRESS, request, "uploads")
        form = UploadForm(request.POST, request.FILES)
    context: dict[str, object] = {"form": form, "plan": None}
    if form.is_valid():
        results, day = form.cleaned_data["results"], form.cleaned_data["date"]
        try:
            if seen := request.POST.get("store"):
                try:
                    count = partial(_count_rows, request)
                    return redirect(uploads.upload(club, results, day, seen, count))
                except uploads.Changed as changed:
                    messages.error(request, changed.reason)
            context |= preview(club, uploads.plan(club, results, day))
        except NotAllowed as refusal:
            form.add_error(None, f"{refusal.reason} Nothing was stored.")
    return page(request, me, "clubs/upload.html", **context)


def _count_rows(request: HttpRequest, rows: int) -> None:
    allowances = limits.UPLOADED_ROWS_PER_VISITOR, limits.UPLOADED_ROWS_PER_ADDRESS
    count_for_both(request, "results", *allowances, cost=rows)
