from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon import handover, home_screen
from accounts_anon.identity import become, browser_of, known_player, saved_visitor
from accounts_anon.models import Player
from accounts_anon.signals import changed_a_setting, renamed
from accounts_anon.stakes import leaving


@require_POST
def save_setting(request: HttpRequest, form_class: type[ModelForm[Player]]) -> HttpResponse:
    """Answer a form that saves itself with the line that says whether it did.

    `only` names the fields that were changed. The rest are as old as the page that sent them.
    """
    player = saved_visitor(request)
    form = form_class(request.POST, instance=player)
    if form.is_valid():
        only = request.POST.get("only", " ".join(form.fields)).split()
        changes = {name: form.cleaned_data[name] for name in form.changed_data if name in only}
        # At this moment another of their forms may be saving, or they may be deleting themselves.
        if Player.objects.filter(pk=player.pk, deleted=False).update(**changes):
            news = renamed if "name" in changes else changed_a_setting
            news.send(Player, player=player, names=set(changes))
    return render(
        request, "settings/saved.html", {"form": form}, status=422 if form.errors else 200
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_here(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up: messaging apps GET a link to preview it."""
    browser, present = browser_of(request), known_player(request.COOKIES)
    if request.method != "POST":
        if player := handover.offered(token, browser):
            context = {"player": player, "leaving": leaving(present), "present": present}
            return render(request, "move_here.html", context)
    elif player := handover.accept(token, browser):
        become(request, player)
        return redirect("/")
    if present and handover.was_accepted_for(token, present):
        return redirect("/")
    return render(request, "move_expired.html", status=410)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def open_from_home_screen(request: HttpRequest, token: str) -> HttpResponse:
    """An installed copy starts here for good, but only one without a player is asked anything."""
    if known_player(request.COOKIES) or not (offer := home_screen.read(token)):
        return redirect("/")
    if request.method != "POST":
        if offer.is_open():
            return render(request, "move_here.html", {"player": offer.player})
    elif offer.accept():
        become(request, offer.player)
        return redirect("/")
    return render(request, "home_screen_expired.html", status=410)
