"""A member's record in their club."""

from collections import defaultdict
from dataclasses import dataclass

from competitions import ranking
from competitions.honours import Honour, honours_of
from competitions.models import Member, Placing, Season, Stage
from competitions.ranking import Totals
from competitions.seasons import season_table, seasons
from competitions.seasons.counting import SeasonStanding


@dataclass(frozen=True, slots=True)
class Spell:
    """Their nights in one season, or in none."""

    season: Season | None
    placings: list[Placing]  # the latest first

    @property
    def by_pegs(self) -> bool:
        return bool(self.season and self.season.by_pegs)


@dataclass(frozen=True, slots=True)
class Record:
    season: Season | None  # the club's present one
    standing: SeasonStanding[Member] | None
    totals: Totals  # of every night that they have played
    nights: int
    nights_won: int
    honours: list[Honour]
    spells: list[Spell]


def record_of(member: Member) -> Record:
    listed = list(member.club.seasons.all())
    season = seasons.present(listed)
    table = season_table.standings(season) if season else []
    theirs = Placing.objects.filter(entrant__member=member).select_related("entrant__night")
    placings = list(theirs.order_by("-entrant__night__date", "-pk"))
    by_season = defaultdict(list)
    for each in placings:
        by_season[each.entrant.night.season_id].append(each)
    spells = [Spell(each, by_season[each.pk if each else None]) for each in (*listed, None)]
    won = [
        each
        for spell in spells
        for each in spell.placings
        if (each.place_by_pegs if spell.by_pegs else each.place) == 1
        and each.entrant.night.stage == Stage.OVER
    ]
    return Record(
        season,
        standing=next((each for each in table if each.player == member), None),
        totals=ranking.total(each.totals for each in placings),
        nights=sum((each.entrant.given or {}).get("nights", 1) for each in placings),
        nights_won=len(won),
        honours=honours_of(member.entrants.all()),
        spells=[each for each in spells if each.placings],
    )
