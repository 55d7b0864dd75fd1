"""What a club remembers besides places: trophies, grand slams and the biggest hands."""

from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from competitions.models import Entrant, Member, Night, Trophy

BIG_HANDS = (29, 28, 24)
MOST_BIG_HANDS = 10  # for one player on one night, as noted by hand
GRAND_SLAM = "Grand slam"
KINDS = (*map(str, Trophy.labels), GRAND_SLAM, *(f"A hand of {points}" for points in BIG_HANDS))


class Honour(NamedTuple):
    kind: str  # one of KINDS
    member: Member
    night: Night


def honours_of(entrants: QuerySet[Entrant]) -> list[Honour]:
    """In one query. They are in the order of `KINDS`, and then by date."""
    honoured = entrants.filter(~Q(trophy="") | ~Q(big_hands=[]) | Q(placing__is_grand_slam=True))
    found = []
    for each in honoured.select_related("member", "night").annotate(
        slam=F("placing__is_grand_slam")
    ):
        kinds = [each.get_trophy_display(), GRAND_SLAM * bool(each.slam)]
        kinds += [f"A hand of {points}" for points in each.big_hands]
        found += [Honour(kind, each.member, each.night) for kind in kinds if kind]
    return sorted(
        found, key=lambda each: (KINDS.index(each.kind), each.night.date, each.member.name)
    )
