from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from competitions.clubs import claims, members
from competitions.display.going import going
from competitions.forms import ClaimForm, MemberForm, NamesForm
from competitions.models import Club, Member, Stage
from competitions.nights import nights
from competitions.nights.sheet import sheet_of
from competitions.seasons import seasons
from competitions.views.access import cleaned, for_members, for_organisers
from competitions.views.club import claims_for
from games.gamelog.errors import NotAllowed


@require_safe
@for_members(Club)
def roll(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    listed = [each for each in members.roll(club) if me.is_organiser or not each.removed]
    listed.sort(key=lambda each: each.removed)
    return render(
        request, "clubs/members.html", {"me": me, "club": club, "members": listed} | claims_for(me)
    )


@require_POST
@for_organisers(Club)
def add(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    typed = cleaned(NamesForm(request.POST))
    members.add_names(club, typed["names"], as_guests=typed["guests"])
    return redirect("members", club.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Member)
def member(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    others = [each for each in members.roll(me.club) if each != member and not each.removed]
    if request.method != "POST":
        return render(request, "clubs/member.html", _about(me, member) | {"others": others})
    was, seen = copy(member), request.POST.get("seen", member.as_seen)
    match request.POST.get("do"):
        case "save":
            members.change(member, seen=seen, **cleaned(MemberForm(member, request.POST)))
        case "free":
            members.change(member, seen=seen, player=None)
            nights.see_out(was)
            messages.success(request, f"{member} is now just a name.")
        case "remove":
            members.change(member, seen=seen, removed=True)
            nights.see_out(was)
            messages.success(request, f"{member} is removed.")
            if "new_link" in request.POST:
                members.replace_link(me.club)
                messages.success(request, "The club has a new link. The old one lets nobody in.")
        case "let-back":
            members.change(member, seen=seen, removed=False)
        case "merge":
            into = _chosen(others, request.POST.get("into", ""))
            if members.merge(member, into, finished_too="finished_too" in request.POST, seen=seen):
                kept = f"{member} stays in the finished seasons, and is listed here as merged."
                messages.success(request, f"The two are merged in this season. {kept}")
    return redirect("members", me.club_id)


@require_POST
@for_organisers(Club)
def answer_a_claim(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    said = cleaned(ClaimForm(request.POST))
    if said["agree"]:
        member = claims.grant(club, said["number"], by=me)
        if member == me:
            messages.success(request, f"You now run {club} from your other phone or computer.")
            return redirect("clubs")
        messages.success(request, f"{member} is in.")
    else:
        claims.refuse(club, said["number"])
    return redirect(nights.tonight(club) or club)


def _about(me: Member, member: Member) -> dict[str, object]:
    context: dict[str, object] = {"me": me, "club": me.club, "member": member}
    context["has_finished_seasons"] = seasons.in_finished_seasons(member).exists()
    if (night := nights.tonight(me.club)) and night.stage != Stage.CHECK_IN:
        sheet = sheet_of(night)
        if (entrant := sheet.entrant_for(member)) and entrant.is_in:
            context |= {"night": night, "going": going(sheet, me, member)}
    return context


def _chosen(others: list[Member], pk: str) -> Member:
    if not pk:
        raise NotAllowed("Choose the member that they really are.")
    for each in others:
        if str(each.pk) == pk:
            return each
    raise NotAllowed("The name you chose has just been merged or removed, so nothing was changed.")
