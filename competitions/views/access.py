"""Who may open a club's pages. A stranger can't tell them from ones that don't exist."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect, reswap

from accounts_anon.identity import visitor
from competitions.clubs import members
from competitions.limits import NIGHTS_PER_CLUB
from competitions.models import Club, Member, Night, Season, Upload
from games.engine.errors import Refusal
from games.gamelog.errors import NotAllowed
from web import rates
from web.pages import first_error, turned_away
from web.throttling import Throttled, View

Inside = type[Club] | type[Season] | type[Night] | type[Member] | type[Upload]

_FOR_MEMBERS = {
    "title": "This is for a club’s members",
    "advice": "If you had it open a moment ago, an organiser has since deleted it, or removed you. "
    "Otherwise, ask an organiser for the club’s link. If you joined in another browser, open Me "
    "there, then Settings, and choose Play on another device.",
}
_FOR_ORGANISERS = {"title": "Only an organiser can do that", "advice": "Ask one of your club’s."}


def for_members(model: Inside, *, organisers: bool = False) -> Callable[[View], View]:
    """The view is given the member who is asking, and the row that `pk` names.

    If it raises a `Refusal`, the page of that row gives the reason.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, pk: int, **more: Any) -> HttpResponse:
            try:
                row = model.objects.get(pk=pk)
                club = row if isinstance(row, Club) else row.club
                me = members.memberships(visitor(request)).get(club=club)
            except ObjectDoesNotExist:
                return _not_found(request, model, pk)
            if organisers and not me.is_organiser:
                return turn_away(request, _FOR_ORGANISERS, status=403)
            try:
                return view(request, me, row, **more)
            except Refusal as refusal:
                messages.error(request, refusal.reason)
                return go_to(request, row if _exists(model, pk) else club)
            except Exception:
                # A page reads with no lock, so its rows can vanish between any two queries.
                if _exists(model, pk) and _exists(Member, me.pk):
                    raise
                return _not_found(request, model, pk)

        return never_cache(guarded)

    return decorate


for_organisers = partial(for_members, organisers=True)


def _exists(model: Inside, pk: int) -> bool:
    return model.objects.filter(pk=pk).exists()


def _not_found(request: HttpRequest, model: Inside, pk: int) -> HttpResponse:
    """A form that names its club can tell one of that club's members more."""
    clubs = {str(each.club_id): each.club for each in members.memberships(visitor(request))}
    if (club := clubs.get(request.POST.get("club", ""))) and not _exists(model, pk):
        gone = "That name has just been merged, or its member has left, so nothing was changed."
        messages.error(request, gone)
        return go_to(request, club)
    return turn_away(request, _FOR_MEMBERS, status=404)


def go_to(request: HttpRequest, to: Club | Season | Night | Member | Upload | str) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(resolve_url(to))
    return redirect(to)


def page(request: HttpRequest, me: Member, template: str, **context: object) -> HttpResponse:
    """One of a club's pages. A `form` with errors makes it a 422."""
    status = 422 if isinstance(form := context.get("form"), BaseForm) and form.errors else 200
    return render(request, template, {"me": me, "club": me.club} | context, status=status)


def nothing_new() -> HttpResponse:
    """For a page that asks whether it is out of date."""
    return reswap(HttpResponse(), "none")


def cleaned(form: BaseForm) -> dict[str, Any]:
    """For a form too small to be worth showing again."""
    if not form.is_valid():
        raise NotAllowed(first_error(form))
    return form.cleaned_data


def count_a_night(club: Club) -> None:
    if not rates.hit(NIGHTS_PER_CLUB, str(club.pk)):
        wait = rates.seconds_left(NIGHTS_PER_CLUB, str(club.pk))
        raise Throttled("Too many new nights and seasons for this club", wait)


def turn_away(request: HttpRequest, why: dict[str, str], status: int) -> HttpResponse:
    response = turned_away(request, **why, status=status)
    if "HX-Request" in request.headers:  # so that a page left open shows no more
        response["HX-Refresh"] = "true"
    return response
