"""A stored season's standings, week by week, from each night's placings."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import QuerySet

from competitions import ranking
from competitions.models import Entrant, Member, Night, Pairing, Placing, Season
from competitions.names import alphabetical
from competitions.ranking import FIGURES, Given, Outcome, Totals
from competitions.seasons import counting
from competitions.seasons.counting import SeasonStanding, Turnout

Turnouts = dict[Member, dict[int, Turnout]]  # by night


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    turnouts: Turnouts  # A guest has no place, but a game against one counts.
    winners: dict[int, list[Member]]  # by night

    @cached_property
    def standings(self) -> list[SeasonStanding[Member]]:
        return _ranked(self.season, self.turnouts)

    def places_before(self, nights: list[Night]) -> dict[Member, int]:
        """As they would be without those nights."""
        without = {each.pk for each in nights}
        earlier = {
            member: {night: each for night, each in theirs.items() if night not in without}
            for member, theirs in self.turnouts.items()
            if theirs.keys() - without
        }
        return {each.player: each.place for each in _ranked(self.season, earlier)}


def table_of(season: Season) -> SeasonTable:
    """In a few queries, however many nights it has."""
    entrants = Entrant.objects.filter(night__season=season)
    whole_seasons = entrants.filter(given__has_key="nights").values_list("pk", "given")
    given = {pk: Given.from_json(stored or {}) for pk, stored in whole_seasons}
    place = "place_by_pegs" if season.by_pegs else "place"
    placings = Placing.objects.filter(entrant__night__season=season).values_list(
        "pk", "entrant__member", "entrant__night", place, *FIGURES
    )
    by_member: dict[int, dict[int, Turnout]] = defaultdict(dict)
    firsts: dict[int, list[int]] = defaultdict(list)
    for pk, member, night, placed, *figures in placings:
        by_member[member][night] = counting.turnout(Totals(*figures), given.get(pk))
        if placed == 1:
            firsts[member].append(night)

    was_guest = dict(entrants.exclude(was_guest=None).values_list("member", "was_guest").distinct())
    turnouts, winners = {}, defaultdict(list)
    for each in sorted(
        Member.objects.filter(club=season.club_id), key=lambda m: alphabetical(m.name)
    ):
        if each.pk in by_member and not was_guest.get(each.pk, each.is_guest):
            turnouts[each] = by_member[each.pk]
        for night in firsts[each.pk]:
            winners[night].append(each)
    return SeasonTable(season, turnouts, dict(winners))


def standings(season: Season) -> list[SeasonStanding[Member]]:
    return table_of(season).standings


def _ranked(season: Season, turnouts: Turnouts) -> list[SeasonStanding[Member]]:
    """Games together are looked up only for those whom nothing else parts."""
    listed = {member: list(theirs.values()) for member, theirs in turnouts.items()}
    found = counting.standings(listed, [], season.counting)
    sharing = Counter(each.place for each in found)
    level = {each.player.pk: each.player for each in found if sharing[each.place] == 2}
    nights = {night for member in level.values() for night in turnouts[member]}
    theirs = Entrant.objects.filter(night__in=nights, member__in=level, partner=None)
    if games := _games_between(theirs, level):
        found = counting.standings(listed, games, season.counting)
    if any(each.totals.plus is None for each in found):
        return [replace(each, totals=replace(each.totals, plus=None)) for each in found]
    return found


def _games_between(theirs: QuerySet[Entrant], level: dict[int, Member]) -> list[Outcome[Member]]:
    played = Pairing.objects.filter(is_playoff=False, settled=True, winner__isnull=False)
    games = played.filter(absent=None, first__in=theirs, second__member__in=level).order_by()
    rows = games.values_list("first__member", "second__member", "winner", "spread")
    placed: dict[int, dict[Member, Given]] = defaultdict(dict)  # by night
    for entrant in theirs.filter(given__has_key="place"):
        placed[entrant.night_id][level[entrant.member_id]] = Given.from_json(entrant.given or {})
    return [tie for night in placed.values() for tie in ranking.ties_settled(night)] + [
        Outcome(*((level[other], level[one]) if winner else (level[one], level[other])), spread)
        for one, other, winner, spread in rows
    ]
