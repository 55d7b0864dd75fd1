"""The log is never registered: staff see it only through `public_log`."""

import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.template.response import TemplateResponse

from accounts_anon.admin import ReadOnlyAdmin
from games import moderation
from games.engine.rules import RULES
from games.models import Game
from games.store import reviews
from ratings.models import LedgerRow

LISTED_TO_CONFIRM = 100

_VOIDED = Exists(LedgerRow.objects.filter(game_id=OuterRef("pk"), void=True))


class VoidedFilter(admin.SimpleListFilter):
    title = parameter_name = "voided"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("1", "Yes"), ("0", "No")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() is None:
            return queryset
        return queryset.filter(_VOIDED if self.value() == "1" else ~_VOIDED)


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin[Game]):
    list_display = [
        "id", "room", "players", "phase", "reason", "won_by", "format", "rating", "moved_at",
    ]  # fmt: skip
    list_filter = ["phase", "format", "rules", "public", "rated", VoidedFilter]
    list_select_related = ["room"]
    ordering = ["-created_at"]
    search_fields = ["=id", "=room__code", "seats__player__name"]
    search_help_text = "A room code, a game’s id, a link to either, or a player’s name."
    search_link = re.compile(r"/g/([a-z0-9]{20})|/r/([a-z]{4})\b", re.IGNORECASE)
    fields = [
        "room", "players", "format", "rules", "muggins", "best_of", "rating",
        "phase", "reason", "won_by",
        "created_at", "moved_at", "due_at", "ended_at", "moves",
    ]  # fmt: skip
    actions = ["abort", "void", "review_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request).annotate(voided=_VOIDED)
        return games.prefetch_related("seats__player")

    def get_view_on_site_url(self, obj: Game | None = None) -> str | None:
        return obj.get_absolute_url() if obj else None

    def players(self, game: Game) -> str:
        return " and ".join(map(str, game.seats.all()))

    @admin.display(description="winner")
    def won_by(self, game: Game) -> str:
        side_of = RULES[game.rules].side_of
        first_home = (seat for seat in game.seats.all() if side_of(seat.index) == game.winner)
        winners = ("the house bot" if seat.resigned else str(seat) for seat in first_home)
        return " and ".join(winners) or self.get_empty_value_display()

    @admin.display(description="rated", ordering="rated")
    def rating(self, game: Any) -> str:
        nobody_won = game.ended_at and game.winner is None
        return "Voided" if game.voided else "Yes" if game.counts and not nobody_won else "No"

    def moves(self, game: Game) -> str:
        return render_to_string("admin/moves.html", {"rows": moderation.public_log(game)})

    @admin.action(
        description="Abort the selected games, and close their rooms", permissions=["act"]
    )
    def abort(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        if not request.POST.get("post"):
            consequence = "Each that is going ends at once, unrated. None can have a rematch."
            return self._ask(request, games, "abort", consequence)
        for game in games:
            if moderation.close_a_finished_table(game.id):
                self._report(request, game, True, "Closed the table of", "")
            else:
                self._report(request, game, moderation.halt(game.id), "Aborted", "is already over")
        return None

    @admin.action(description="Void the selected rated games", permissions=["act"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse | None:
        if not request.POST.get("post"):
            consequence = "Every rating is worked out again as if they had never been played."
            return self._ask(request, games, "void", consequence)
        voided = moderation.void([game.id for game in games])
        for game in games:
            self._report(request, game, game.id in voided, "Voided", "has no rating to void")
        return None

    @admin.action(description="Try the selected games’ failed reviews again", permissions=["act"])
    def review_again(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            done = reviews.try_again(game.id)
            self._report(request, game, done, "Ordered a review of", "has no failed review")

    def _ask(
        self, request: HttpRequest, games: QuerySet[Game], action: str, consequence: str
    ) -> HttpResponse:
        count = games.count()
        context = self.admin_site.each_context(request) | {
            "opts": self.opts,
            "title": f"{action.capitalize()} {count} game{pluralize(count)}?",
            "action": action,
            "consequence": consequence,
            "listed": [(game, self.players(game)) for game in games[:LISTED_TO_CONFIRM]],
            "unlisted": max(0, count - LISTED_TO_CONFIRM),
            "choice": [
                (name, value)
                for name in (ACTION_CHECKBOX_NAME, "select_across")
                for value in request.POST.getlist(name)
            ],
        }
        return TemplateResponse(request, "admin/confirm_games.html", context)

    def _report(self, request: HttpRequest, game: Game, done: bool, did: str, why_not: str) -> None:
        if done:
            self.log_change(request, game, f"{did} it.")
            self.message_user(request, f"{did} game {game}.")
        else:
            self.message_user(request, f"Game {game} {why_not}.", messages.WARNING)
