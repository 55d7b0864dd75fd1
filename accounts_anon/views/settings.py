from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts_anon.identity import saved_visitor
from accounts_anon.models import Player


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
