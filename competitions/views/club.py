"""A club's own page, its settings and its talk."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from accounts_anon.forms import MuteForm
from accounts_anon.models import RecoveryKey
from competitions.clubs import claims, members, talk
from competitions.forms.clubs import RenameForm
from competitions.models import Club, Member, Stage
from competitions.nights import nights
from competitions.seasons import season_table, seasons
from competitions.views.access import (
    cleaned,
    for_members,
    for_organisers,
    nothing_new,
    page,
)
from table.talk import Unsayable
from web.limits import LONGEST_REMARK

LISTED = 5  # leaders, and nights


@require_safe
@for_members(Club)
def home(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    listed = list(club.seasons.all())
    season = seasons.present(listed)
    context = {
        "claims": claims.put_to(me),
        "open_nights": list(nights.still_open(club)),
        "season": season,
        "leaders": season_table.standings(season)[:LISTED] if season else [],
        "nights": club.nights.filter(stage=Stage.OVER)[:LISTED],
        "other_seasons": [each for each in listed if each != season],
        "in_no_season": club.nights.filter(season=None, stage=Stage.OVER),
        "size": club.members.filter(removed=False).count(),
        "needs_a_key": not RecoveryKey.objects.filter(player=me.player_id or 0).exists(),
    }
    return page(request, me, "clubs/club.html", **context, **around(request, me))


def around(request: HttpRequest, me: Member) -> dict[str, object]:
    """For the invitation and the talk, which a night's page has too."""
    link = request.build_absolute_uri(reverse("join-club", args=[me.club.invitation]))
    return _talk(me) | {
        "link": link if me.is_organiser else "",
        "longest_remark": LONGEST_REMARK,
        "mute": MuteForm(instance=me.player),
    }


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def settings(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    if request.method != "POST":
        return page(request, me, "clubs/settings.html", seasons=club.seasons.all())
    seen = request.POST.get("seen")
    match request.POST.get("do"):
        case "rename":
            members.rename_club(club, cleaned(RenameForm(request.POST))["name"], seen)
        case "replace-link":
            members.replace_link(club, seen)
            messages.success(request, "The club has a new link. The old one lets nobody in.")
        case "delete":
            members.delete_club(club, typed=request.POST.get("name", ""))
            return redirect("clubs")
    return redirect(club)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members(Club)
def remarks(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    if request.method == "POST":
        try:
            talk.say(me, request.POST.get("words", ""))
        except Unsayable as why:
            return render(request, "clubs/unsaid.html", {"why": why.reason}, status=422)
        return HttpResponse(headers={"HX-Trigger": "said"})
    context = _talk(me)
    if request.GET.get("heard") == context["heard"]:
        return nothing_new()
    return page(request, me, "clubs/remarks.html", **context)


def _talk(me: Member) -> dict[str, object]:
    said = talk.heard_by(me)
    mark = f"{len(said)}-{sum(remark.pk for remark in said)}"
    return {"remarks": said, "heard": mark}
