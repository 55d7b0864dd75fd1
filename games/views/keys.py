"""Recovery keys, and signing out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon import recovery
from accounts_anon.forms import RecoveryForm
from accounts_anon.identity import become, browser_of, known_player, saved_visitor, visitor
from accounts_anon.models import Player
from games import limits
from games.models import Seat
from games.players.keys import sign_out_other_devices
from games.runtime import rates
from games.views import throttling


@never_cache
def make_key(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("me")
    throttling.count_against(limits.NEW_KEYS_PER_ADDRESS, request)
    player = saved_visitor(request)
    return render(request, "me/key.html", {"words": recovery.make_key(player), "player": player})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    present = visitor(request)
    form = RecoveryForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        owner = _owner_of(request, typed := form.cleaned_data["key"])
        if owner is None:
            form.add_error("key", recovery.what_is_wrong(typed))
        elif owner == present:
            return render(request, "me/key_is_right.html", {"player": owner})
        else:
            become(request, owner)
            return redirect("lobby")
    context = {"form": form, "present": present, "has_games": Seat.objects.of(present).exists()}
    return render(request, "me/recover.html", context, status=422 if form.errors else 200)


@never_cache
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or not (player := known_player(request.COOKIES)):
        return redirect("me")
    sign_out_other_devices(player, browser_of(request))
    return render(request, "me/signed_out.html", {"player": player})


def _owner_of(request: HttpRequest, typed: str) -> Player | None:
    """Past a limit even a right key is refused, or the refusals would tell which were right."""
    allowances = [
        (limits.WRONG_KEYS_PER_VISITOR, throttling.browser_of(request)),
        (limits.WRONG_KEYS_PER_ADDRESS, (throttling.address_of(request),)),
    ]
    for rate, who in allowances:
        if not rates.has_room(rate, *who):
            raise throttling.Throttled("Too many wrong keys", rates.seconds_left(rate, *who))
    if (owner := recovery.owner_of(typed)) is None:
        for rate, who in allowances:
            rates.hit(rate, *who)
    return owner
