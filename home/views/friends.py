import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts_anon.identity import visitor
from accounts_anon.models import Player
from friends import regulars
from friends.display import Invited, invited, standing
from games.calls.forms import FORMS
from games.players import game_lists
from records import progress
from records.display.averages import side_by_side
from records.display.past import past_game
from web.pages import turned_away

REGULARS_LISTED = 8
GAMES_LISTED = 20


@require_safe
@never_cache
def friends(request: HttpRequest) -> HttpResponse:
    met = regulars.regulars_of(player := visitor(request))
    context = {
        "player": player,
        "invitations": invitations_of(player),
        "regulars": [(each, standing(each)) for each in met[:REGULARS_LISTED]],
        "has_more": len(met) > REGULARS_LISTED,
        "press": secrets.token_hex(16),
    }
    return render(request, "friends.html", context)


@require_safe
@never_cache
def two_of_you(request: HttpRequest, other: str) -> HttpResponse:
    """Only for someone who is the visitor's regular."""
    me = visitor(request)
    if not (found := regulars.rivalry(me, int(other))):
        return turned_away(request, "No such regular", "They aren’t among your regulars.")
    them = Player.objects.get(pk=other)
    together = game_lists.all_finished(me).filter(
        game__seats__player=them, game__room__isnull=False
    )
    both = [me] if them.private_figures else [me, them]
    context = {
        "regular": found.in_all,
        "standing": standing(found.in_all),
        "forms": [(FORMS[name].label, each) for name, each in found.by_form.items()],
        "grades": [progress.grade_of(player) for player in both],
        "averages": side_by_side([progress.averages(player) for player in both]),
        "are_private": them.private_figures,
        "mine_are_private": me.private_figures,
        "past": [past_game(seat) for seat in together[:GAMES_LISTED]],
    }
    return render(request, "two_of_you.html", context)


def invitations_of(player: Player) -> list[Invited]:
    games = game_lists.invited_to(player).select_related("room").prefetch_related("seats__player")
    return list(map(invited, games))
