from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from competitions.clubs import claims, members
from competitions.display.going import going
from competitions.display.member import record_of
from competitions.forms.clubs import ClaimForm, MemberForm, NamesForm
from competitions.models import Club, Member
from competitions.nights import attendance, nights
from competitions.seasons import seasons
from competitions.views.access import cleaned, for_members, for_organisers, page
from games.gamelog.errors import NotAllowed


@require_safe
@for_members(Club)
def roll(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    listed = sorted(members.roll(club, removed_too=me.is_organiser), key=lambda each: each.removed)
    return page(request, me, "clubs/members.html", members=listed, claims=claims.put_to(me))


@require_POST
@for_organisers(Club)
def add(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    typed = cleaned(NamesForm(request.POST))
    members.add_names(club, typed["names"], as_guests=typed["guests"])
    return redirect("members", club.pk)


@require_safe
@for_members(Member)
def record(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    return page(request, me, "clubs/member.html", member=member, record=record_of(member))


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Member)
def change(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    others = [each for each in members.roll(me.club) if each != member]
    if request.method != "POST":
        return page(request, me, "clubs/change_member.html", others=others, **_about(me, member))
    was, seen = copy(member), request.POST.get("seen", member.as_seen)
    match request.POST.get("do"):
        case "save":
            members.change(member, seen=seen, **cleaned(MemberForm(member, request.POST)))
        case "free":
            members.change(member, seen=seen, player=None)
            attendance.see_out(was)
            messages.success(request, f"{member} is now just a name.")
        case "remove":
            members.change(member, seen=seen, removed=True)
            attendance.see_out(was)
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
    has_finished = seasons.in_finished_seasons(member).exists()
    context: dict[str, object] = {"member": member, "has_finished_seasons": has_finished}
    if sheet := attendance.being_played_by(member):
        context |= {"night": sheet.night, "going": going(sheet, me, member)}
    return context


def _chosen(others: list[Member], pk: str) -> Member:
    if not pk:
        raise NotAllowed("Choose the member that they really are.")
    for each in others:
        if str(each.pk) == pk:
            return each
    raise NotAllowed("The name you chose has just been merged or removed, so nothing was changed.")
