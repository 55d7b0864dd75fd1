"""A challenge's page: before the reader has played, an offer; after, the comparison."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from competitions.clubs import members
from duplicate import attempts, comparison, display, evidence, inviting
from duplicate.forms import DayForm, InvitingForm
from duplicate.limits import INVITING_PER_PLAYER
from duplicate.models import Attempt, Challenge
from duplicate.secrecy import may_see_others
from games.calls.forms import kind_of_game
from games.gamelog.errors import NotAllowed
from games.models import Game
from games.store.loading import table_of
from web import limits, throttling
from web.pages import turned_away


@require_POST
def send(request: HttpRequest, game_id: str) -> HttpResponse:
    table = table_of(get_object_or_404(Game, pk=game_id))
    try:
        return redirect(attempts.send(table, visitor(request)))
    except NotAllowed as refusal:
        return turned_away(request, "These cards can’t be sent", refusal.reason, status=409)


@require_safe
@never_cache
def daily_game(request: HttpRequest) -> HttpResponse:
    if "date" not in request.GET:  # Only the browser knows its player's date.
        return render(request, "duplicate/which_day.html")
    form = DayForm(request.GET)
    if found := form.is_valid() and attempts.daily_game(form.cleaned_data["date"]):
        return redirect(found)
    why = "That day hasn’t begun, or nobody played on it. Check the date on your device."
    return turned_away(request, "There is no such daily game", why)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@throttling.at_most(limits.REVIEW_PER_ADDRESS)
def challenge(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """Only a POST begins an attempt: messaging apps GET a link to preview it."""
    reader = visitor(request)
    found = (
        Challenge.objects.select_related("sender", "night__club").filter(pk=challenge_id).first()
    )
    if found is None or not _is_for(found, reader):
        why = "Check the link. If it is a club’s, use the browser in which you joined the club."
        return turned_away(request, "There are no such cards", why)
    if request.method != "POST":
        return _page(request, found, reader)
    try:
        return _act(request, found, reader)
    except NotAllowed as refusal:
        messages.error(request, refusal.reason)
        return redirect(found)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "duplicate/about.html", {"needed": evidence.GAMES_NEEDED})


def _is_for(challenge: Challenge, reader: Player) -> bool:
    night = challenge.night
    return night is None or members.memberships(reader).filter(club=night.club).exists()


def _act(request: HttpRequest, challenge: Challenge, reader: Player) -> HttpResponse:
    if "decline" in request.POST:
        inviting.decline(challenge, reader)
        return redirect("lobby")
    if "regular" in request.POST or "club" in request.POST:
        _invite(request, challenge, reader)
        return redirect(challenge)
    throttling.count_a_game(request)
    return redirect(attempts.begin(challenge, saved_visitor(request)))


def _invite(request: HttpRequest, challenge: Challenge, host: Player) -> None:
    form = InvitingForm(request.POST)
    if not (form.is_valid() and _was_sent(challenge) and may_see_others(challenge, host)):
        raise NotAllowed("Only someone who has played these cards can send them on.")
    throttling.count(INVITING_PER_PLAYER, str(host.pk), cause="Too many invitations")
    if club := form.cleaned_data["club"]:
        inviting.invite_a_club(challenge, host, club)
    else:
        inviting.invite_a_regular(challenge, host, form.cleaned_data["regular"] or 0)
    messages.success(request, "Sent. It will be in their lobby.")


def _was_sent(challenge: Challenge) -> bool:
    return not (challenge.day or challenge.night)


def _page(request: HttpRequest, challenge: Challenge, reader: Player) -> HttpResponse:
    context: dict[str, object] = {
        "challenge": challenge,
        "form": kind_of_game(challenge.rules, muggins=challenge.muggins),
        "level": challenge.cards.level,
        "mine": Attempt.objects.of(reader).filter(challenge=challenge).first(),
    }
    if not may_see_others(challenge, reader):
        context["players"] = challenge.attempts.count()
        return render(request, "duplicate/offer.html", context)
    path = reverse("daily-game") if challenge.day else challenge.get_absolute_url()
    link = request.build_absolute_uri(path)
    compared = comparison.compare(challenge, reader, request.GET.get("with", ""))
    title = str(challenge) if challenge.day else "The same cards"
    context |= display.page(compared, title, link) | {"link": link, "offered": None}
    if _was_sent(challenge):
        context["offered"] = inviting.offered_to(reader, challenge)
    return render(request, "duplicate/comparison.html", context)
