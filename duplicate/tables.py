"""Who played a challenge, in order of the points that they gave away."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.models import Member
from competitions.names import FORMER_MEMBER
from duplicate.limits import MOST_LISTED
from duplicate.models import Attempt, Challenge
from friends import regulars

LEADERS = 5  # of the whole site


class Row(NamedTuple):
    name: str
    attempt: Attempt
    place: int | None  # None until it is played out and reviewed


class Group(NamedTuple):
    title: str
    rows: list[Row]


@dataclass(frozen=True, slots=True)
class Field:
    """How many gave away each amount."""

    counts: Counter[float]

    def place_of(self, attempt: Attempt) -> int | None:
        """Equals share one."""
        if (theirs := attempt.given_away) is None:
            return None
        return 1 + sum(many for amount, many in self.counts.items() if amount < theirs)


def field_of(challenge: Challenge) -> Field:
    ranked = challenge.attempts.filter(given_away__isnull=False).order_by()
    return Field(Counter(dict(ranked.values_list("given_away").annotate(many=Count("*")))))


def groups_of(challenge: Challenge, reader: Player, field: Field) -> list[Group]:
    """In a constant number of queries, however many have played, in however many clubs."""
    if challenge.day:
        leaders = _best(_named(challenge, reader).exclude(given_away=None), reader, LEADERS)
        return [*_circles(challenge, reader), Group("The whole site", _placed(leaders, {}, field))]
    attempts = _best(challenge.attempts.select_related("member"), reader, MOST_LISTED)
    names: dict[int | None, str] = {}
    if challenge.night:
        names = {each.player_id: str(each.member or FORMER_MEMBER) for each in attempts}
    return [Group("Everyone who has played", _placed(attempts, names, field))]


def _placed(attempts: list[Attempt], names: dict[int | None, str], field: Field) -> list[Row]:
    return [
        Row(names.get(each.player_id) or str(each.player), each, field.place_of(each))
        for each in attempts
    ]


def _named(challenge: Challenge, reader: Player) -> QuerySet[Attempt]:
    """On a day's page, whoever keeps their figures private is counted, and never named."""
    return challenge.attempts.filter(Q(player__private_figures=False) | Q(player=reader.pk))


def _circles(challenge: Challenge, reader: Player) -> list[Group]:
    """The reader's regulars, and each of their clubs, if anyone there has played."""
    theirs = {each.id for each in regulars.regulars_of(reader)}
    clubs = [each.club for each in members.memberships(reader).order_by("club__name")]
    fellows = Member.objects.filter(club__in=clubs, removed=False)
    names: dict[int, dict[int | None, str]] = {club.pk: {} for club in clubs}
    for club, player, name in fellows.values_list("club", "player", "name"):
        names[club][player] = name
    is_known = Q(player__in={reader.pk, *theirs}) | Q(player__in=fellows.values("player"))
    attempts = list(_in_order(_named(challenge, reader).filter(is_known)))

    def among(title: str, people: dict[int | None, str]) -> Group:
        own = [each for each in attempts if each.player_id in people]
        field = Field(Counter(each.given_away for each in own if each.given_away is not None))
        rows = _placed(own, people, field)
        return Group(title, [row for n, row in enumerate(rows) if _is_listed(n, row, reader)])

    groups = [among("You and your regulars", dict.fromkeys({reader.pk, *theirs}, ""))]
    groups += [among(club.name, names[club.pk]) for club in clubs]
    return [each for each in groups if any(row.attempt.player != reader for row in each.rows)]


def _is_listed(index: int, row: Row, reader: Player) -> bool:
    return index < MOST_LISTED or row.attempt.player_id == reader.pk


def _best(attempts: QuerySet[Attempt], reader: Player, most: int) -> list[Attempt]:
    """And the reader's own, wherever that comes."""
    best, mine = list(_in_order(attempts)[:most]), _in_order(attempts).filter(player=reader.pk)
    return best + [each for each in mine if each not in best]


def _in_order(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    order = F("given_away").asc(nulls_last=True), F("ended_at").asc(nulls_last=True), "pk"
    return attempts.select_related("player").order_by(*order)
