from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts_anon.models import Player
from accounts_anon.names import friendly_name

Row = TypeVar("Row", bound=Model)


class ReadOnlyAdmin(admin.ModelAdmin[Row]):
    """No form can change these rows. Actions can, for staff who have the model's change right."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so give away a hidden one letter by letter."""
        return lookup.partition("__")[0] in self.list_filter

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin[Player]):
    list_display = ["name", "hidden_name", "created_at", "deleted"]
    fields = ["name", "hidden_name", "created_at", "deleted"]  # not the words of their next seed
    search_fields = ["name", "hidden_name"]
    actions = ["hide_name"]

    @admin.action(description="Hide the names of the selected players", permissions=["act"])
    def hide_name(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players.filter(deleted=False):
            if player.name == friendly_name(player.pk):
                self.message_user(request, f"{player.name} is a name that we gave them.")
                continue
            player.hidden_name, player.name = player.name, friendly_name(player.pk)
            player.save(update_fields=["hidden_name", "name"])
            self.log_change(request, player, f"Hid the name {player.hidden_name}.")
            self.message_user(request, f"Player {player.pk} is now {player.name}.")
