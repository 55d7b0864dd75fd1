from django.contrib import admin
from django.db.models import Count, Max, Q, QuerySet
from django.http import HttpRequest

from accounts_anon.admin import ReadOnlyAdmin
from competitions.models import Club, Night, Stage


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin[Club]):
    list_display = ["name", "created_at", "size", "last_night"]
    fields = ["name", "created_at", "size", "last_night"]  # not its invitation
    search_fields = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        size = Count("members", filter=Q(members__removed=False), distinct=True)
        return super().get_queryset(request).annotate(size=size, last=Max("seasons__nights__date"))

    @admin.display(description="members", ordering="size")
    def size(self, club: Club) -> object:
        return vars(club)["size"]

    @admin.display(ordering="last")
    def last_night(self, club: Club) -> object:
        return vars(club)["last"]


@admin.register(Night)
class NightAdmin(ReadOnlyAdmin[Night]):
    list_display = ["date", "club", "where", "stage"]
    fields = ["date", "club", "where", "stage", "rules", "rounds", "best_of", "rated"]
    list_filter = ["stage", "where"]
    list_select_related = ["season__club"]
    search_fields = ["season__club__name"]


def figures() -> dict[str, int]:
    """For the dashboard."""
    under_way = Night.objects.filter(stage__in=(Stage.ROUNDS, Stage.PLAYOFFS))
    return {"clubs": Club.objects.count(), "nights": under_way.count()}
