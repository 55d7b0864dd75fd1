from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions.display.rounds import line
from competitions.forms.results import ResultForm
from competitions.models import Member, Night
from competitions.nights import results
from competitions.nights.sheet import sheet_of
from competitions.views.access import for_members, page
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_members(Night)
def result(request: HttpRequest, me: Member, night: Night, pairing_id: int) -> HttpResponse:
    sheet = sheet_of(night)
    pairing = results.still_on(sheet, pairing_id)
    rules = None if pairing.is_playoff else night.form
    posted = request.POST if request.method == "POST" else None
    form = ResultForm(rules, posted, by_an_organiser=me.is_organiser)
    seen = request.POST.get("seen") or pairing.as_seen
    if "unplayed" in request.POST:
        results.clear(pairing, me, seen)
        return redirect(night)
    if form.is_valid():
        said = form.cleaned_data
        try:
            entered = results.enter(
                pairing, me, said["score"], confirms=said["confirms"], seen=seen
            )
        except results.Overtaken as overtaken:
            form.add_error(None, f"{overtaken.reason} If yours is right, save it again.")
            sheet = sheet_of(night)
            pairing = results.still_on(sheet, pairing_id)
            seen = pairing.as_seen
        else:
            if entered.corrected and entered.entered_by_id == me.pk:
                messages.success(request, "The result is corrected, and is marked so for everyone.")
            return redirect(night)
    if not results.may_enter(me, pairing):
        raise NotAllowed(results.why_not(pairing))
    context = {
        "night": night,
        "line": line(sheet, me, pairing),
        "sides": results.sides_to_choose_from(pairing),
        "may_clear": results.may_clear(sheet, me, pairing),
        "form": form,
        "seen": seen,
    }
    return page(request, me, "clubs/result.html", **context)
