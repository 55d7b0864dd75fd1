import re

from django.contrib import admin

from accounts_anon.admin import ReadOnlyAdmin
from ratings.models import LedgerRow, Rating


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin[Rating]):
    list_display = ["player", "rating", "games", "opponents"]
    fields = ["player", "rating", "games", "opponents"]
    list_select_related = ["player"]
    ordering = ["-value"]
    search_fields = ["player__name"]

    @admin.display(ordering="value")
    def rating(self, rating: Rating) -> str:
        return f"{rating.value:.0f}"


@admin.register(LedgerRow)
class LedgerRowAdmin(ReadOnlyAdmin[LedgerRow]):
    list_display = ["at", "game_id", "player", "opponent", "won", "moved_by", "moved_to", "void"]
    fields = [
        "at", "game_id", "player", "opponent", "won", "may_gain", "moved_by", "moved_to", "void",
    ]  # fmt: skip
    list_select_related = ["player", "opponent"]
    ordering = ["-id"]
    search_fields = ["=game_id", "player__name"]
    search_help_text = "A game’s id or link, or a player’s name."
    search_link = re.compile(r"/g/([a-z0-9]{20})", re.IGNORECASE)

    @admin.display(description="change", ordering="change")
    def moved_by(self, row: LedgerRow) -> str:
        return f"{row.change:+.1f}"

    @admin.display(description="after", ordering="after")
    def moved_to(self, row: LedgerRow) -> str:
        return f"{row.after:.0f}"
