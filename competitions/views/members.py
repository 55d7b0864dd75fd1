from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from competitions import members, nights, seasons
from competitions.forms import MemberForm, NamesForm
from competitions.models import Club, Member
from competitions.views.access import cleaned, for_members, for_organisers
from games.gamelog.errors import NotAllowed


@require_safe
@for_members(Club)
def roll(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    listed = [each for each in members.roll(club) if me.is_organiser or not each.removed]
    listed.sort(key=lambda each: each.removed)
    return render(request, "clubs/members.html", {"me": me, "club": club, "members": listed})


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
        context = {"me": me, "club": me.club, "member": member, "others": others}
        context["has_finished_seasons"] = seasons.in_finished_seasons(member).exists()
        return render(request, "clubs/member.html", context)
    was = copy(member)
    match request.POST.get("do"):
        case "save":
            members.change(member, **cleaned(MemberForm(member, request.POST)))
        case "free":
            members.change(member, player=None)
            nights.see_out(was)
            messages.success(request, f"{member} can be claimed again, from the club’s link.")
        case "remove":
            members.change(member, removed=True)
            nights.see_out(was)
            messages.success(request, f"{member} is removed. To keep them out, replace the link.")
        case "let-back":
            members.change(member, removed=False)
        case "merge":
            if not (into := [each for each in others if str(each.pk) == request.POST.get("into")]):
                raise NotAllowed("Choose the member that they really are.")
            if members.merge(member, into[0], finished_too="finished_too" in request.POST):
                kept = f"{member} stays in the finished seasons, and is listed here as removed."
                messages.success(request, f"The two are merged in this season. {kept}")
    return redirect("members", me.club_id)
