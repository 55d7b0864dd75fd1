"""A night that another app has run, and of which the club keeps only each member's totals."""

from collections.abc import Mapping

from competitions.models import Entrant, Member, Night, Stage
from competitions.nights import placings
from competitions.nights.changes import changing_club
from competitions.nights.sheet import sheet_of
from competitions.ranking import Given, Totals
from competitions.seasons import seasons


def store(night: Night, totals: Mapping[Member, Totals]) -> None:
    """It joins the season of its date. Raises a `Refusal` if that is full."""
    with changing_club(night.club):
        night.season = seasons.season_with_room(night.club, night.date)
        night.stage, night.rounds = Stage.OVER, 0
        night.save()
        Entrant.objects.bulk_create(
            Entrant(night=night, member=member, given=Given(theirs).as_json())
            for member, theirs in totals.items()
        )
        placings.record(sheet_of(night))
