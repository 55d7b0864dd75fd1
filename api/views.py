"""The page for programmers, and challenging a bot."""

from functools import partial
from importlib.resources import files

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from api import bots, tokens
from api.forms import BotForm, RowForm, TokenForm
from api.limits import NEW_TOKENS_PER_ADDRESS
from api.models import Bot
from games.engine.rules import STANDARD
from games.gamelog.errors import NotAllowed
from table.views.rooms import go_to_a_new_room, press_of
from web.pages import first_error, origin_of, turned_away
from web.throttling import count_against

_EXAMPLES = {
    each.name: each.read_text("utf-8")
    for each in files("api").joinpath("examples").iterdir()
    if each.is_file()
}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def developers(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    try:
        if (do := request.POST.get("do")) in ("revoke", "delete-bot"):
            _remove(request, do)
            return redirect(reverse("developers") + "#yours")
        count_against(NEW_TOKENS_PER_ADDRESS, request, "new tokens")
        holder, secret = _new_token(request, do)
    except NotAllowed as refusal:
        return _page(request, refusal.reason)
    context = {"holder": holder, "secret": secret, "site": origin_of(request)}
    return render(request, "api/token.html", context)


@require_POST
def challenge(request: HttpRequest, pk: int) -> HttpResponse:
    form = request.POST.get("rules", STANDARD.name)
    try:
        return go_to_a_new_room(
            request, partial(bots.challenge, bot_id=pk, form=form, press=press_of(request))
        )
    except NotAllowed as refusal:
        return turned_away(request, "That bot can’t play you now", refusal.reason, status=409)


def _page(request: HttpRequest, error: str = "") -> HttpResponse:
    person = visitor(request)
    context = {
        "error": error,
        "site": origin_of(request),
        "examples": _EXAMPLES,
        "person": person,
        "tokens": list(tokens.in_the_care_of(person)),
        "bots": _bots_of(person),
        "token_form": TokenForm(initial=request.POST.dict()),
        "bot_form": BotForm(initial=request.POST.dict()),
    }
    return render(request, "api/developers.html", context, status=422 if error else 200)


def _new_token(request: HttpRequest, do: str | None) -> tuple[Player, str]:
    if do == "bots-token":
        if not (bot := _chosen_bot(request)):
            raise NotAllowed("That bot has been deleted.")
        return bot.player, tokens.make(bot.player)
    form = (BotForm if do == "make-bot" else TokenForm)(request.POST)
    if not form.is_valid():
        raise NotAllowed(first_error(form))
    person = saved_visitor(request)
    if do == "make-bot":
        bot, secret = bots.make(form.cleaned_data["name"], person)
        return bot.player, secret
    return person, tokens.make(person, form.cleaned_data["label"])


def _remove(request: HttpRequest, do: str) -> None:
    if do == "revoke":
        tokens.in_the_care_of(visitor(request)).filter(pk=_chosen(request)).delete()
    elif bot := _chosen_bot(request):
        bots.delete(bot)


def _chosen(request: HttpRequest) -> int:
    form = RowForm(request.POST)
    return int(form.cleaned_data["id"]) if form.is_valid() else 0


def _chosen_bot(request: HttpRequest) -> Bot | None:
    return next((bot for bot in _bots_of(visitor(request)) if bot.pk == _chosen(request)), None)


def _bots_of(person: Player) -> list[Bot]:
    return list(person.bots.select_related("player").order_by("pk")) if person.pk else []
