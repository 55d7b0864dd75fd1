from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from competitions import members, uploads
from competitions.models import Club, Member
from competitions.upload_form import UploadForm
from competitions.views.access import count_a_night, for_organisers
from games.calls.speech import listed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def upload(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    form = UploadForm()
    if request.method == "POST":
        count_a_night(club)
        form = UploadForm(request.POST, request.FILES)
    if form.is_valid():
        known = members.roll(club)
        night = uploads.upload(club, form.cleaned_data["file"], form.cleaned_data["date"])
        if new := [each.name for each in members.roll(club) if each not in known]:
            advice = "If one is a member spelled another way, merge the two under Members."
            messages.success(request, f"New to the club: {listed(new)[:1000]}. {advice}")
        return redirect(night)
    context = {"me": me, "club": club, "form": form}
    return render(request, "clubs/upload.html", context, status=422 if form.errors else 200)
