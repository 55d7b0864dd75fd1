from django.contrib import admin

from accounts_anon.admin import ReadOnlyAdmin
from verifier.models import Audit


@admin.register(Audit)
class AuditAdmin(ReadOnlyAdmin[Audit]):
    list_display = ["started_at", "status", "night", "version", "seconds", "games"]
    list_filter = ["status"]
