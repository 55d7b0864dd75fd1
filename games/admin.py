"""The log is never registered: staff see it only through `public_log`."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from accounts_anon.admin import ReadOnlyAdmin
from games.models import Game
from games.services import operating
from ratings import ledger


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin[Game]):
    list_display = ["id", "room", "players", "phase", "reason", "public", "rated", "moved_at"]
    list_filter = ["phase", "public", "rated"]
    list_select_related = ["room"]
    ordering = ["-created_at"]
    search_fields = ["=id", "=room__code", "seats__player__name"]
    search_help_text = "A room code, a game’s id or a player’s name."
    fields = [
        "room", "players", "public", "rated", "phase", "reason", "winner",
        "created_at", "moved_at", "due_at", "ended_at", "moves",
    ]  # fmt: skip
    actions = ["abort", "void"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("seats__player")

    def get_view_on_site_url(self, obj: Game | None = None) -> str | None:
        return obj.get_absolute_url() if obj else None

    def players(self, game: Game) -> str:
        return " and ".join(map(str, game.seats.all()))

    def moves(self, game: Game) -> str:
        return render_to_string("admin/moves.html", {"rows": operating.public_log(game)})

    @admin.action(
        description="Abort the selected games, and close their rooms", permissions=["act"]
    )
    def abort(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            self._report(request, game, operating.halt(game.id), "Aborted", "is already over")

    @admin.action(description="Void the selected rated games", permissions=["act"])
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        voided = ledger.void([game.id for game in games])
        for game in games:
            self._report(request, game, game.id in voided, "Voided", "has no rating to void")

    def _report(self, request: HttpRequest, game: Game, done: bool, did: str, why_not: str) -> None:
        if done:
            self.log_change(request, game, f"{did} it.")
            self.message_user(request, f"{did} game {game}.")
        else:
            self.message_user(request, f"Game {game} {why_not}.", messages.WARNING)
