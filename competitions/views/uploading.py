from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions import limits
from competitions.display.upload import choosing, preview
from competitions.files import uploads
from competitions.files.plan import REPLACE, plan
from competitions.files.upload_form import UploadForm
from competitions.models import Club, Member, Season, Upload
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
    context: dict[str, object] = {"form": form, "plan": None, "earlier": uploads.to_undo(club)}
    if form.is_answered and form.reading:
        answers = {name: request.POST.get(name, "") for name in request.POST}
        try:
            if seen := answers.get("store"):
                try:
                    return _store(request, club, form, answers, seen)
                except uploads.Changed as changed:
                    messages.error(request, changed.reason)
            context |= preview(club, plan(club, form.reading, answers))
        except NotAllowed as refusal:
            form.add_error(None, f"{refusal.reason} Nothing was stored.")
    return page(request, me, "clubs/upload.html", **context | choosing(form.opened, form.choices))


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Upload)
def stored(request: HttpRequest, me: Member, upload: Upload) -> HttpResponse:
    if request.POST.get("do") == "undo":
        uploads.undo(upload)
        messages.success(request, f"The upload of {upload} was undone.")
        return redirect("upload-night", me.club_id)
    seasons = Season.objects.filter(nights__upload=upload).distinct()
    context = {
        "upload": upload,
        "nights": upload.nights.order_by("date", "pk"),
        "replaced": uploads.replaced_by(upload).count(),
        "seasons": seasons,
    }
    return page(request, me, "clubs/uploaded.html", **context)


def _store(
    request: HttpRequest, club: Club, form: UploadForm, answers: dict[str, str], seen: str
) -> HttpResponse:
    assert form.reading
    upload = Upload(club=club, file_name=form.file_name)
    done = uploads.store(upload, form.reading, answers, seen, partial(_count_rows, request))
    replaced = [each.stored for each in done.steps if each.stored and each.action == REPLACE]
    if replaced:
        messages.success(request, f"Replaced: {'; '.join(map(str, replaced))}.")
    if done.to_store:
        return redirect(upload)
    # After a second press of the button, this leads to where the first did.
    messages.success(request, "The club has these nights already, so nothing more was stored.")
    latest = done.steps[-1].stored
    assert latest
    return redirect(latest.upload or latest)


def _count_rows(request: HttpRequest, rows: int) -> None:
    allowances = limits.UPLOADED_ROWS_PER_VISITOR, limits.UPLOADED_ROWS_PER_ADDRESS
    count_for_both(request, "results", *allowances, cost=rows)
