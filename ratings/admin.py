from django.contrib import admin

from accounts_anon.admin import ReadOnlyAdmin
from ratings.models import LedgerRow, Rating


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin[Rating]):
    list_display = ["player", "value", "games", "opponents"]
    list_select_related = ["player"]
    ordering = ["-value"]
    search_fields = ["player__name"]


@admin.register(LedgerRow)
class LedgerRowAdmin(ReadOnlyAdmin[LedgerRow]):
    list_display = ["at", "game_id", "player", "opponent", "won", "change", "after", "void"]
    list_select_related = ["player", "opponent"]
    ordering = ["-id"]
    search_fields = ["=game_id", "player__name"]
