"""A club's duplicate nights."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from competitions.models import Club, Member
from competitions.names import FORMER_MEMBER
from competitions.views.access import count_a_night, for_members, for_organisers, page
from duplicate import nights
from duplicate.forms import NightForm
from duplicate.models import Attempt
from duplicate.secrecy import knows_it_is_over
from games.bots.levels import LEVELS
from games.calls.forms import FORMS
from games.engine.rules import RULES
from games.gamelog.errors import NotAllowed


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers(Club)
def set_up(request: HttpRequest, me: Member, club: Club) -> HttpResponse:
    form = NightForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        form.fields["date"].widget.attrs["data-today"] = True
        return page(request, me, "duplicate/night_form.html", form=form)
    count_a_night(club)
    games, rules, level = (form.cleaned_data[name] for name in ("games", "rules", "level"))
    return redirect(nights.set_up(form.night(club), games, RULES[rules], LEVELS[level]))


@require_http_methods(["GET", "HEAD", "POST"])
@for_members(Club)
def night(request: HttpRequest, me: Member, club: Club, night_id: int) -> HttpResponse:
    if (found := club.duplicate_nights.filter(pk=night_id).first()) is None:
        raise NotAllowed("That duplicate night has been deleted.")
    if request.method == "POST":
        if not me.is_organiser:
            raise NotAllowed("Only an organiser can do that.")
        if "delete" in request.POST:
            nights.delete(found)
            return redirect(club)
        nights.close(found)
        return redirect(found)
    challenges = list(found.challenges.defer("par").order_by("number"))
    every = Attempt.objects.filter(challenge__night=found)
    own = every.filter(player=me.player_id).select_related("player")
    mine = {each.challenge_id: each for each in own}
    context = {
        "duplicate": found,
        "games": [(each, mine.get(each.pk)) for each in challenges],
        "finished": {pk for pk, each in mine.items() if knows_it_is_over(each.player, each)},
        "about": f"{FORMS[challenges[0].rules].label}, against {challenges[0].cards.level.label}",
        "standings": [(_name_of(each.player), each) for each in nights.standings(found)],
        "playing": every.filter(ended_at=None).count(),
    }
    return page(request, me, "duplicate/night.html", **context)


def _name_of(who: object) -> str:
    return who.name if isinstance(who, Member) else FORMER_MEMBER
