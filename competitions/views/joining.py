"""The two pages that someone outside a club may open."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon.forms import NameForm
from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from accounts_anon.signals import renamed
from competitions import limits, members, nights
from competitions.forms import NewClubForm, NewcomerForm
from competitions.models import Club
from games.engine.errors import Refusal
from games.views.throttling import count_for_both

_DEAD_LINK = {
    "title": "This link lets nobody in",
    "advice": "It was mistyped, or the club has replaced it. Ask an organiser for the present one.",
}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def clubs(request: HttpRequest) -> HttpResponse:
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        count_for_both(request, "clubs", limits.CLUBS_PER_VISITOR, limits.CLUBS_PER_ADDRESS)
        player = saved_visitor(request)
        try:
            club = members.start_club(
                form.cleaned_data["name"], player, form.cleaned_data["called"]
            )
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        else:
            _use_at_the_table(player, form)
            return redirect(club)
    context = {"form": form, "clubs": nights.with_tonight(visitor(request))}
    return render(request, "clubs/clubs.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    """Only a POST joins: messaging apps GET a link to preview it."""
    if (club := Club.objects.filter(invitation=invitation.lower()).first()) is None:
        return render(request, "turned_away.html", {"why": _DEAD_LINK}, status=404)
    if members.memberships(visitor(request)).filter(club=club).exists():
        return redirect(nights.tonight(club) or club)
    form = NewcomerForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        player = saved_visitor(request)
        try:
            members.join(club, player, form.cleaned_data["called"])
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        else:
            _use_at_the_table(player, form)
            return redirect(nights.tonight(club) or club)
    unclaimed = [each for each in members.roll(club) if not (each.player_id or each.removed)]
    context = {"club": club, "form": form, "unclaimed": unclaimed}
    return render(request, "clubs/join.html", context, status=422 if form.errors else 200)


def _use_at_the_table(player: Player, form: NewcomerForm) -> None:
    """If they wish, and it fits there."""
    name = NameForm({"name": form.cleaned_data["called"]}, instance=player)
    if form.cleaned_data["at_the_table"] and name.is_valid():
        player.save(update_fields=["name"])
        renamed.send(Player, player=player)
