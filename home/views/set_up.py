"""The set-up page, for any game but the lobby's one-press ones."""

import secrets

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon.identity import saved_visitor, visitor
from games.bots.levels import LEVELS
from games.calls.forms import FORMS
from games.engine.rules import RULES
from games.lobby import starting
from games.lobby.set_up import not_offered
from games.matches import LENGTHS
from home.set_up_form import USUAL, SetUpForm
from table.views.rooms import new_room, press_of
from web.throttling import count_a_game


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def set_up(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, _as_asked(request))
    form = SetUpForm(request.POST)
    if not form.is_valid():
        return _page(request, form, status=422)
    player, level = saved_visitor(request), LEVELS[form.choices["level"]]
    player.set_up = urlencode(form.choices)
    player.save(update_fields=["set_up"])
    if "room" in request.POST:
        return new_room(request, form.set_up, level.name)
    count_a_game(request)
    return redirect(starting.play_computer(player, level, press_of(request), form.set_up))


def _as_asked(request: HttpRequest) -> SetUpForm:
    """An address that names a game is that game. Otherwise it is the player's last."""
    player = visitor(request)
    asked = {name: request.GET[name] for name in USUAL if name in request.GET}
    remembered = {"level": player.level} | QueryDict(player.set_up).dict()
    if asked.keys() - {"level"}:
        remembered = {"level": remembered["level"]}
    return SetUpForm(remembered | asked)


def _page(request: HttpRequest, form: SetUpForm, status: int = 200) -> HttpResponse:
    context = {
        "errors": [error for errors in form.errors.values() for error in errors],
        "chosen": form.choices,
        "forms": [
            (name, FORMS[name], " ".join(not_offered(rules))) for name, rules in RULES.items()
        ],
        "lengths": LENGTHS,
        "levels": LEVELS.values(),
        "press": secrets.token_hex(16),
    }
    return render(request, "set_up.html", context, status=status)
