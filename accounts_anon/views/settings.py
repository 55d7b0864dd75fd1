from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts_anon.forms import PrivacyForm, settings_forms
from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player, RecoveryKey


@require_safe
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    context = {
        "settings": settings_forms(player) | {"privacy": PrivacyForm(instance=player)},
        "key": RecoveryKey.objects.filter(player=player.pk).first(),
        "other_devices": player.browsers.count() - 1 if player.pk else 0,
    }
    return render(request, "settings/settings.html", context)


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
        Player.objects.filter(pk=player.pk, deleted=False).update(**changes)
    return render(
        request, "settings/saved.html", {"form": form}, status=422 if form.errors else 200
    )
