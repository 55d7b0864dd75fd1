"""A club's results, for anyone with their address. With `?embed`, any site may frame them."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from competitions.display import bulletins
from competitions.display.bracket import brackets
from competitions.display.honours import skunks, tallied
from competitions.display.season import season_page
from competitions.honours import honours_of
from competitions.limits import PUBLIC_PAGES_PER_ADDRESS
from competitions.models import UNSTARTED, Club
from competitions.nights.sheet import sheet_of
from competitions.seasons import seasons
from web.policy import allowing
from web.throttling import View, at_most

Results = Callable[..., tuple[str, dict[str, object]]]  # a template, and its context


def if_published(results: Results) -> View:
    def whole(request: HttpRequest, address: str, **more: int) -> HttpResponse:
        embed = "?embed" * ("embed" in request.GET)
        try:
            club = Club.objects.get(public_address=address.lower(), is_published=True)
            template, context = results(club, **more)
        except ObjectDoesNotExist:
            return render(request, "public/unpublished.html", {"embed": embed}, status=404)
        return render(request, template, context | {"club": club, "embed": embed})

    framed = xframe_options_exempt(allowing("frame-ancestors", "*")(whole))

    @wraps(results)
    def view(request: HttpRequest, address: str, **more: int) -> HttpResponse:
        return (framed if "embed" in request.GET else whole)(request, address, **more)

    return require_safe(never_cache(at_most(PUBLIC_PAGES_PER_ADDRESS)(view)))


@if_published
def season(club: Club, pk: int | None = None) -> tuple[str, dict[str, object]]:
    listed = list(club.seasons.all())
    season = seasons.present(listed) if pk is None else club.seasons.get(pk=pk)
    shown = season_page(season) if season else None
    return "public/season.html", {
        "season": season,
        "shown": shown,
        "bulletin": bulletins.of_a_season(club, season, shown) if season and shown else None,
        "other_seasons": [each for each in listed if each != season],
        "other_nights": club.nights.filter(season=None).exclude(stage__in=UNSTARTED),
    }


@if_published
def night(club: Club, pk: int) -> tuple[str, dict[str, object]]:
    sheet = sheet_of(club.nights.exclude(stage__in=UNSTARTED).get(pk=pk))
    standings = sheet.standings
    honours = tallied(honours_of(sheet.night.entrants.all()))
    return "public/night.html", {
        "night": sheet.night,
        "bulletin": bulletins.of_a_night(club, sheet, honours),
        "brackets": brackets(sheet, lambda each: each.public_name),
        "honours": honours + skunks(standings),
    }
