from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from competitions.clubs import members, publishing
from competitions.models import Club, Member
from competitions.views.access import for_members, for_organisers, page
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def publish(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    match request.POST.get("do"):
        case "on" | "off" as do:
            publishing.publish(club, is_on=do == "on")
        case "replace-address":
            publishing.replace_address(club, request.POST.get("seen", ""))
            messages.success(request, "The results have a new address. The old one shows nothing.")
        case _:
            shy = [each for each in members.roll(club, removed_too=True) if each.by_initials]
            address = request.build_absolute_uri(club.public_path)
            return page(request, me, "clubs/publish.html", address=address, by_initials=shy)
    return redirect("publish", club.pk)


@require_POST
@for_members(Member)
def initials(request: HttpRequest, me: Member, member: Member) -> HttpResponse:
    if not (me.is_organiser or me == member):
        raise NotAllowed("Only they or an organiser can change that.")
    publishing.show_by_initials(member, is_on=request.POST.get("do") == "initials")
    return redirect(member)
