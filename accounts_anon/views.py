from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts_anon import handover
from accounts_anon.identity import become, known_player, saved_visitor
from accounts_anon.models import Player


@require_POST
def save_setting(request: HttpRequest, form_class: type[ModelForm[Player]]) -> HttpResponse:
    """Answer a form that saves itself with the line that says whether it did."""
    form = form_class(request.POST, instance=saved_visitor(request))
    if form.is_valid():
        # At this moment another of their forms may be saving, or they may be deleting themselves.
        Player.objects.filter(pk=form.instance.pk, deleted=False).update(**form.cleaned_data)
    return render(
        request, "settings/saved.html", {"form": form}, status=422 if form.errors else 200
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def move_here(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST uses the link up: messaging apps GET a link to preview it."""
    if request.method != "POST":
        if player := handover.offered(token):
            context = {"player": player, "present": known_player(request.COOKIES)}
            return render(request, "move_here.html", context)
    elif player := handover.accept(token):
        become(request, player)
        return redirect("/")
    return render(request, "move_expired.html", status=410)
