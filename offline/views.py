from functools import partial

from csp.constants import SELF, WASM_UNSAFE_EVAL
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts_anon.forms import settings_forms
from accounts_anon.identity import saved_visitor, visitor
from games.bots.cores import STUDY
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.calls.forms import FORMS
from games.engine.rules import RULES
from games.lobby.set_up import not_offered
from games.models import Game
from offline import copy, limits, receiving, replaying
from offline.device import counter
from offline.device.game import Game as GameOnADevice
from offline.device.log import OFFLINE, Beginning
from offline.device.scenes import scene_of
from offline.parcels import parcels
from table.drawing import templates
from table.scene.board import face
from table.scene.drawing import Drawing
from web.policy import allowing
from web.throttling import at_most, count_for_both, in_a_child

_TYPES = {"wasm": "application/wasm", "mjs": "text/javascript", "js": "text/javascript"}


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """A kept copy shows it as it was, so its script reads the address again."""
    asked = (request.GET.get("level", "").lower(), visitor(request).level)
    forms = [(name, FORMS[name], " ".join(not_offered(rules))) for name, rules in RULES.items()]
    context = {
        "levels": LEVELS.values(),
        "chosen": next((LEVELS[name] for name in asked if name in LEVELS), DEFAULT_LEVEL),
        "forms": forms,
        "megabytes": copy.megabytes(),
    }
    return render(request, "offline/offline.html", context)


@require_safe
@never_cache
def table(request: HttpRequest, rules: str) -> HttpResponse:
    """One that is yet to be dealt, for the device's own Python to draw over."""
    if rules not in RULES:
        raise Http404
    player = visitor(request)
    undealt = GameOnADevice(Beginning(rules, DEFAULT_LEVEL.name, muggins=False, master=""))
    context = {
        "parts": Drawing(templates()).update(scene_of(undealt, "0" * 20, player.name)),
        "game": Game(format=OFFLINE.name, version=undealt.state.version),
        "format": OFFLINE,
        "rules": RULES[rules],
        "face": face(RULES[rules]),
        "settings": settings_forms(player),
        "name": player.name,
        "worker": copy.contents()["worker"],
        "seated": True,
    }
    absent = dict.fromkeys(("is_watching", "is_guided", "has_company"), False)
    return render(request, "offline/table.html", context | absent)


@require_safe
@never_cache
def count(request: HttpRequest) -> HttpResponse:
    context = counter.context_for("") | {"worker": copy.contents()["worker"]}
    return render(request, "offline/count.html", context)


@require_safe
@never_cache
def contents(request: HttpRequest) -> HttpResponse:
    return JsonResponse(copy.contents())


@require_safe
@at_most(limits.PARCELS_PER_ADDRESS)
# A worker goes by the policy that its own script comes with, so no page's is loosened.
@allowing("script-src", SELF, WASM_UNSAFE_EVAL)
def parcel(request: HttpRequest, folder: str, name: str) -> HttpResponse:
    if not (found := parcels().get(name)) or found.folder != folder:
        raise Http404
    kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    response = HttpResponse(found.read(), kind)
    response["Cache-Control"] = "no-store"  # The device keeps its own, and needs no second.
    if found.is_gzipped:
        response["Content-Encoding"] = "gzip"
    return response


@require_http_methods(["GET", "POST"])
@never_cache
def games(request: HttpRequest) -> HttpResponse:
    """A GET gives the token that a POST needs, as a kept page's own may be long out of date."""
    if request.method != "POST":
        return JsonResponse({"csrf": get_token(request)})
    allowances = limits.GAMES_SENT_PER_VISITOR, limits.GAMES_SENT_PER_ADDRESS
    count_for_both(request, "offline games", *allowances)
    try:
        sent = replaying.read(request.body)
        if not receiving.is_stored(sent):
            if why := in_a_child(STUDY, partial(replaying.why_not, sent)):
                raise replaying.Unacceptable(why)
            receiving.store(sent, saved_visitor(request))
    except replaying.Unacceptable as why:
        return JsonResponse({"refused": str(why)}, status=422)
    return JsonResponse({"stored": Game(pk=sent.id).get_absolute_url()})
