from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts_anon.identity import saved_visitor
from accounts_anon.models import Player


@require_POST
def save_setting(request: HttpRequest, form_class: type[ModelForm[Player]]) -> HttpResponse:
    """Answer a form that saves itself with the line that says whether it did."""
    form = form_class(request.POST, instance=saved_visitor(request))
    if form.is_valid():
        # Only its own fields: another of the player's forms may be saving at this moment.
        form.instance.save(update_fields=list(form.fields))
    return render(
        request, "settings/saved.html", {"form": form}, status=422 if form.errors else 200
    )
