from django.contrib import admin

from accounts_anon.admin import ReadOnlyAdmin
from verifier.models import Audit


@admin.register(Audit)
class AuditAdmin(ReadOnlyAdmin[Audit]):
    list_display = ["started_at", "status", "night", "version", "took", "games"]
    list_filter = ["status"]

    def took(self, audit: Audit) -> str | None:
        return None if audit.seconds is None else f"{audit.seconds:.1f} s"
