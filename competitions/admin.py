from django.contrib import admin, messages
from django.db.models import Count, Max, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts_anon.admin import ReadOnlyAdmin
from competitions.clubs import claims, members
from competitions.models import Claim, Club, Member, Night, Stage
from games.engine.errors import Refusal


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin[Club]):
    list_display = ["name", "created_at", "size", "last_night"]
    fields = ["name", "created_at", "size", "last_night"]  # not its invitation
    search_fields = ["name"]
    actions = ["replace_link"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        size = Count("members", filter=Q(members__removed=False), distinct=True)
        return super().get_queryset(request).annotate(size=size, last=Max("nights__date"))

    @admin.display(description="members", ordering="size")
    def size(self, club: Club) -> object:
        return vars(club)["size"]

    @admin.display(ordering="last")
    def last_night(self, club: Club) -> object:
        return vars(club)["last"]

    @admin.action(
        description="Replace the selected clubs’ links, and show them", permissions=["act"]
    )
    def replace_link(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        """For an organiser who is locked out, and hasn't the link with which to ask back in."""
        for club in clubs:
            members.replace_link(club)
            link = request.build_absolute_uri(reverse("join-club", args=[club.invitation]))
            self.log_change(request, club, "Replaced its link.")
            self.message_user(request, f"{club} now has the link {link}")


@admin.register(Member)
class MemberAdmin(ReadOnlyAdmin[Member]):
    list_display = ["name", "club", "player", "is_organiser", "removed"]
    fields = ["name", "club", "player", "is_organiser", "removed"]
    list_filter = ["is_organiser"]
    list_select_related = ["club", "player"]
    search_fields = ["club__name", "name"]
    actions = ["appoint"]

    @admin.action(description="Make the selected members organisers", permissions=["act"])
    def appoint(self, request: HttpRequest, chosen: QuerySet[Member]) -> None:
        for member in chosen:
            if member.removed or not member.player_id:
                why = f"{member} must first open the club’s link. Then look under Claims."
                self.message_user(request, why, messages.WARNING)
                continue
            members.change(member, is_organiser=True)
            self.log_change(request, member, "Made them an organiser.")
            self.message_user(request, f"{member} is now an organiser of {member.club}.")


@admin.register(Claim)
class ClaimAdmin(ReadOnlyAdmin[Claim]):
    list_display = ["id", "member", "club", "at"]
    fields = ["id", "member", "club", "at"]
    list_select_related = ["member__club"]
    search_fields = ["member__club__name", "member__name"]
    actions = ["appoint"]

    def club(self, claim: Claim) -> Club:
        return claim.member.club

    @admin.action(description="Grant the selected claims, as organisers", permissions=["act"])
    def appoint(self, request: HttpRequest, chosen: QuerySet[Claim]) -> None:
        for claim in chosen:
            try:
                member = claims.grant(claim.member.club, claim.pk, as_an_organiser=True)
            except Refusal as refusal:
                self.message_user(request, refusal.reason, messages.WARNING)
            else:
                self.log_change(request, claim, f"Granted it, and made {member} an organiser.")
                self.message_user(request, f"{member} is now an organiser of {member.club}.")


@admin.register(Night)
class NightAdmin(ReadOnlyAdmin[Night]):
    list_display = ["date", "club", "where", "stage"]
    fields = ["date", "club", "where", "stage", "rules", "rounds", "best_of", "rated"]
    list_filter = ["stage", "where"]
    list_select_related = ["club"]
    search_fields = ["club__name"]


def figures() -> dict[str, int]:
    """For the dashboard."""
    under_way = Night.objects.filter(stage__in=(Stage.ROUNDS, Stage.PLAYOFFS))
    return {"clubs": Club.objects.count(), "nights": under_way.count()}
