import re
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.dispatch import receiver
from django.http import HttpRequest

from accounts_anon.models import Player
from accounts_anon.names import DELETED_NAME, friendly_name
from accounts_anon.signals import erased

Row = TypeVar("Row", bound=Model)

MOST_SEARCH_WORDS = 20  # Each is a clause, and SQLite takes only so many.


class GuardedAdmin(admin.ModelAdmin[Row]):
    """Takes from an address or a form only what its own pages could have put there."""

    search_link: re.Pattern[str] | None = None
    """A pasted link that matches stands for the last group that it matches."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so give away a hidden one letter by letter."""
        name, _, test = lookup.partition("__")
        offered = [getattr(each, "parameter_name", each) for each in self.list_filter]
        return name in offered and test in ("", "exact", "in", "isnull", "id__exact")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        if self.search_link and (link := self.search_link.search(search_term)):
            search_term = link[link.lastindex or 0]
        if len(search_term.split()) > MOST_SEARCH_WORDS:
            return queryset.none(), False
        return super().get_search_results(request, queryset, search_term)

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        for chosen in request.POST.getlist(ACTION_CHECKBOX_NAME):
            self.opts.pk.to_python(chosen)  # The site answers its ValidationError with a 400.
        return super().response_action(request, *args, **kwargs)


class ReadOnlyAdmin(GuardedAdmin[Row]):
    """No form can change these rows. Actions can, for staff who have the model's change right."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin[Player]):
    list_display = ["name", "hidden_name", "is_bot", "created_at", "deleted"]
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


@receiver(erased)
def forget_their_names(player: Player, **_: object) -> None:
    """The record of staff's actions quotes them."""
    of_players = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Player))
    of_players.filter(object_id=player.pk).update(
        object_repr=DELETED_NAME, change_message="Hid a name."
    )
