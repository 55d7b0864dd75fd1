"""A season's standings. The database adds them up from the games, so none is ever out of date."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.db.models import Count, IntegerField, Q, QuerySet, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from competitions import ranking
from competitions.models import Entrant, Member, Pairing, Season, Stage, Where
from competitions.names import alphabetical
from competitions.ranking import SKUNK, WIN, Given, Outcome, Standing, Totals

A_GOOD_NIGHT = 12  # game points

_SIDES = ("first", "second")


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    place: int
    player: Member
    totals: Totals
    nights: int
    from_good_nights: int


def places(season: Season) -> list[Standing[Member]]:
    """A guest has no place, but a game against one counts."""
    return _ranked(season, _totals(season, by="member"))


def standings(season: Season) -> list[SeasonStanding]:
    """`places`, with what can only be told night by night."""
    by_entrant = _totals(season, by="pk")
    totals: dict[int, Totals] = defaultdict(Totals)
    nights, good = Counter[int](), Counter[int]()
    for entrant, member, given in _entrants(season).values_list("pk", "member", "given"):
        if night := by_entrant.get(entrant):
            totals[member] += night
            if given and "nights" in given:  # A whole season was uploaded.
                nights[member] += given["nights"]
                good[member] += given["from_good_nights"]
            else:
                nights[member] += 1
                good[member] += night.game_points * (night.game_points >= A_GOOD_NIGHT)
    return [
        SeasonStanding(s.place, s.player, s.totals, nights[s.player.pk], good[s.player.pk])
        for s in _ranked(season, totals)
    ]


def _entrants(season: Season) -> QuerySet[Entrant]:
    return Entrant.objects.filter(night__season=season)


def _games(season: Season) -> QuerySet[Pairing]:
    played = Pairing.objects.filter(is_playoff=False, settled=True, winner__isnull=False)
    return played.filter(night__in=season.nights.values("pk")).order_by()


def _totals(season: Season, by: str) -> dict[int, Totals]:
    """As `Sheet.totals` has them, added up by a column of the entrant."""
    totals: dict[int, Totals] = defaultdict(Totals)
    for who, some in (*_from_games(season, by), *_given(season, by), *_yet_to_play(season, by)):
        totals[who] += some
    return totals


def _from_games(season: Season, by: str) -> Iterator[tuple[int, Totals]]:
    for side, chair in enumerate(_SIDES):
        theirs = _games(season).filter(**{f"{chair}__isnull": False}).exclude(absent=side)
        won = Q(winner=side)
        sums = theirs.values_list(f"{chair}__{by}").annotate(
            wins=Count("pk", filter=won),
            skunks=Count("pk", filter=won & Q(skunk=True)),
            plus=Sum("spread", filter=won, default=0),
            either_way=Sum("spread"),
        )
        for who, wins, skunks, plus, either_way in sums:
            points = WIN * (wins - skunks) + SKUNK * skunks
            yield who, Totals(points, wins, 2 * plus - either_way, plus)


def _given(season: Season, by: str) -> Iterator[tuple[int, Totals]]:
    columns = ("game_points", "wins", "spread", "plus")
    sums = {name: Sum(Cast(KT(f"given__{name}"), IntegerField())) for name in columns}
    given = _entrants(season).filter(given__isnull=False)
    rows = given.values_list(by).annotate(**sums, unkept=Count("pk", filter=Q(given__plus=None)))
    for who, points, wins, spread, plus, unkept in rows:
        yield who, Totals(points, wins, spread, None if unkept else plus)


def _yet_to_play(season: Season, by: str) -> Iterator[tuple[int, Totals]]:
    """Whoever is at a night that is under way has a place already."""
    under_way = season.nights.filter(stage__in=(Stage.ROUNDS, Stage.PLAYOFFS))
    there = Entrant.objects.filter(night__in=under_way, has_left=False, member__removed=False)
    for who in there.exclude(night__where=Where.HERE, member__player=None).values_list(by):
        yield who[0], Totals()


def _ranked(season: Season, by_id: dict[int, Totals]) -> list[Standing[Member]]:
    kept = _entrants(season).exclude(was_guest=None).values_list("member", "was_guest")
    was_guest = dict(kept.distinct())
    roll = sorted(Member.objects.filter(club=season.club_id), key=lambda m: alphabetical(m.name))
    totals = {
        member: by_id[member.pk]
        for member in roll
        if member.pk in by_id and not was_guest.get(member.pk, member.is_guest)
    }
    if any(each.plus is None for each in totals.values()):
        totals = {member: replace(each, plus=None) for member, each in totals.items()}
    return ranking.rank(totals, _games_between_the_level(season, totals))


def _games_between_the_level(season: Season, totals: dict[Member, Totals]) -> list[Outcome[Member]]:
    """No other game can break a tie."""
    sharing = Counter(totals.values())
    level = {member.pk: member for member, theirs in totals.items() if sharing[theirs] == 2}
    theirs = _entrants(season).filter(member__in=level)
    games = _games(season).filter(absent=None, first__in=theirs, second__member__in=level)
    rows = games.values_list("first__member", "second__member", "winner", "spread")
    placed: dict[int, dict[Member, Given]] = defaultdict(dict)  # by night
    for entrant in theirs.filter(given__has_key="place"):
        placed[entrant.night_id][level[entrant.member_id]] = Given.from_json(entrant.given or {})
    return [tie for night in placed.values() for tie in ranking.ties_settled(night)] + [
        Outcome(*((level[other], level[one]) if winner else (level[one], level[other])), spread)
        for one, other, winner, spread in rows
    ]
