"""The two pages that someone outside a club may open."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from accounts_anon.forms import NameForm
from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from competitions import limits
from competitions.clubs import claims, members
from competitions.forms.clubs import NewClubForm, NewcomerForm
from competitions.models import Club, Member
from competitions.nights import nights
from competitions.views.access import go_to, nothing_new, turn_away
from games.engine.errors import Refusal
from web import rates
from web.throttling import Throttled, address_of, count_for_both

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
    context = {"form": form, "clubs": nights.with_open_nights(visitor(request))}
    return render(request, "clubs/clubs.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    """Only a POST joins: messaging apps GET a link to preview it."""
    try:
        return _join(request, Club.objects.get(invitation=invitation.lower()))
    except Club.DoesNotExist:  # It may have been deleted at this very moment.
        return turn_away(request, _DEAD_LINK, status=404)


def _join(request: HttpRequest, club: Club) -> HttpResponse:
    player = visitor(request)
    # The claim first: it may become a membership between the two queries, but not the other way.
    claim = claims.made_by(player, club)
    if members.memberships(player).filter(club=club).exists():
        return go_to(request, nights.tonight(club) or club)
    if "HX-Request" in request.headers:
        if claim:
            return nothing_new()
        messages.error(request, "You weren’t given that name. Ask an organiser, or type another.")
        return HttpResponseClientRefresh()
    left_as = members.left_by(player, club)
    form = NewcomerForm(request.POST if request.method == "POST" else None)
    form.fields["called"].initial = left_as and left_as.name
    if form.is_valid():
        _count_a_try(request, club, player := saved_visitor(request))
        try:
            joined = members.join(club, player, form.cleaned_data["called"])
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        else:
            _use_at_the_table(player, form)
            is_in = isinstance(joined, Member)
            return redirect((nights.tonight(club) or club) if is_in else request.path)
    context = {"club": club, "form": form, "claim": claim, "left_as": left_as}
    return render(request, "clubs/join.html", context, status=422 if form.errors else 200)


def _count_a_try(request: HttpRequest, club: Club, player: Player) -> None:
    """A player who is refused no longer uses up the allowance that their hall shares."""
    for rate, who in (
        (limits.JOINS_PER_PLAYER, (str(player.pk),)),
        (limits.JOINS_PER_CLUB_AND_ADDRESS, (str(club.pk), address_of(request))),
    ):
        if not rates.hit(rate, *who):
            raise Throttled("Too many tries at joining a club", rates.seconds_left(rate, *who))


def _use_at_the_table(player: Player, form: NewcomerForm) -> None:
    """If they wish, and it fits there."""
    name = NameForm({"name": form.cleaned_data["called"]}, instance=player)
    if form.cleaned_data["at_the_table"] and name.is_valid():
        # At this moment they may be deleting themselves.
        Player.objects.filter(pk=player.pk, deleted=False).update(name=player.name)
