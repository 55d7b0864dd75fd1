"""What a club remembers besides places: trophies, grand slams and the biggest hands."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from competitions.models import Entrant, Member, Night, Trophy

BIG_HANDS = (29, 28, 24)
MOST_BIG_HANDS = 10  # for one player on one night, as noted by hand
GRAND_SLAM = "Grand slam"
_TROPHIES = {each.value: str(each.label) for each in Trophy}
_HANDS = {points: f"A hand of {points}" for points in BIG_HANDS}
KINDS = (*_TROPHIES.values(), GRAND_SLAM, *_HANDS.values())


class Honour(NamedTuple):
    kind: str  # one of KINDS
    member: Member
    night: Night


def honours_of(entrants: QuerySet[Entrant]) -> list[Honour]:
    """In three queries. They are in the order of `KINDS`, and then by date."""
    honoured = entrants.filter(~Q(trophy="") | ~Q(big_hands=[]) | Q(placing__is_grand_slam=True))
    rows = list(
        honoured.order_by("night__date", "member__name").values_list(
            "member", "night", "trophy", "placing__is_grand_slam", "big_hands"
        )
    )
    members = Member.objects.in_bulk({row[0] for row in rows})
    nights = Night.objects.in_bulk({row[1] for row in rows})
    found: dict[str, list[Honour]] = {kind: [] for kind in KINDS}
    for member, night, trophy, is_slam, big_hands in rows:
        kinds = [_TROPHIES.get(trophy), GRAND_SLAM * bool(is_slam), *map(_HANDS.get, big_hands)]
        for kind in filter(None, kinds) if member in members and night in nights else ():
            found[kind].append(Honour(kind, members[member], nights[night]))
    return [each for its in found.values() for each in its]
