from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts_anon.admin import ReadOnlyAdmin
from api.models import Token


@admin.register(Token)
class TokenAdmin(ReadOnlyAdmin[Token]):
    """To delete one is to revoke it."""

    list_display = fields = ("player", "made_at", "used_at")
    list_select_related = ["player"]
    search_fields = ["player__name"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_act_permission(request)
