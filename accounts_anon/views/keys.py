"""Recovery keys."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon import recovery
from accounts_anon.forms import ConfirmKeyForm, RecoveryForm
from accounts_anon.identity import become, known_player, saved_visitor, visitor
from accounts_anon.models import Player, RecoveryKey
from accounts_anon.stakes import leaving
from web import limits, rates, throttling


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def make_key(request: HttpRequest) -> HttpResponse:
    """Whoever has a key is asked first, whichever page they pressed the button on."""
    key = RecoveryKey.objects.filter(player=visitor(request).pk).first()
    if request.method != "POST" or (key and "replace" not in request.POST):
        return render(request, "devices/ask_for_a_key.html", {"key": key, "is_too_late": False})
    throttling.count_against(limits.NEW_KEYS_PER_ADDRESS, request)
    new = recovery.make_key(player := saved_visitor(request))
    context = {"words": new.words, "to_confirm": new.to_confirm, "player": player}
    return render(request, "devices/key.html", context)


@never_cache
def confirm_key(request: HttpRequest) -> HttpResponse:
    form, player = ConfirmKeyForm(request.POST), known_player(request.COOKIES)
    if not (form.is_valid() and player):
        return redirect("make-key")
    if recovery.confirm(player, form.cleaned_data["key"]):
        return render(request, "devices/key_replaced.html")
    context = {"key": RecoveryKey.objects.filter(player=player).first(), "is_too_late": True}
    return render(request, "devices/ask_for_a_key.html", context, status=409)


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
            return render(request, "devices/key_is_right.html", {"player": owner})
        else:
            become(request, owner)
            return redirect("lobby")
    context = {"form": form, "leaving": leaving(present)}
    return render(request, "devices/recover.html", context, status=422 if form.errors else 200)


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
