"""Keeping other people's attempts from anyone who could still play the same cards."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts_anon.identity import known_player
from accounts_anon.models import Player
from duplicate.attempts import is_open
from duplicate.models import Attempt, Challenge
from games.players.own_count import games_still_being_counted


def may_see_others(challenge: Challenge, player: Player | None) -> bool:
    mine = Attempt.objects.of(player or Player()).filter(challenge=challenge).first()
    return knows_it_is_over(player, mine) if player and mine else not is_open(challenge)


def knows_it_is_over(player: Player, attempt: Attempt) -> bool:
    """Someone who counts for themselves isn't told until they have counted the last show."""
    being_counted = games_still_being_counted(player).filter(game=attempt.game_id)
    return bool(attempt.ended_at) and not being_counted.exists()


class NoPeeking(MiddlewareMixin):
    """It guards every route that names a game, so that no new page of one can be forgotten.

    An attempt can't be watched, and only a seat's own player gets its socket or its API.
    """

    def process_view(
        self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if "game_id" not in kwargs or not request.path_info.startswith("/g/"):
            return None
        attempts = Attempt.objects.select_related("challenge__night").defer("challenge__par")
        if (attempt := attempts.filter(game=kwargs["game_id"]).first()) is None:
            return None
        player = known_player(request.COOKIES)
        if (player and player.pk == attempt.player_id) or may_see_others(attempt.challenge, player):
            return None
        context = {"challenge": attempt.challenge}
        response = render(request, "duplicate/no_peeking.html", context, status=403)
        add_never_cache_headers(response)
        return response
