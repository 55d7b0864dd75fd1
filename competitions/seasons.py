"""A season adds up its nights."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from competitions import ranking
from competitions.changes import changing_club
from competitions.models import Club, Member, Season, Stage
from competitions.names import key_of
from competitions.ranking import Outcome, Totals
from competitions.sheet import sheets_of

A_GOOD_NIGHT = 12  # game points


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    place: int
    player: Member
    totals: Totals
    nights: int
    from_good_nights: int


def start_season(club: Club, name: str) -> Season:
    """If the club is in one of that name, that is the season."""
    with changing_club(club):
        season = club.seasons.all()[0]
        return season if season.name == name else club.seasons.create(name=name)


def standings(season: Season) -> list[SeasonStanding]:
    """A guest has no place, but a game against one counts."""
    totals: dict[Member, Totals] = defaultdict(Totals)
    nights, good = Counter[Member](), Counter[Member]()
    games: list[Outcome[Member]] = []
    for sheet in sheets_of(list(season.nights.exclude(stage=Stage.CHECK_IN))):
        for entrant, night in sheet.totals.items():
            totals[entrant.member] += night
            nights[entrant.member] += 1
            good[entrant.member] += night.game_points * (night.game_points >= A_GOOD_NIGHT)
        games += [
            Outcome(game.winner.member, game.loser.member, game.spread)
            for game in sheet.outcomes
            if game.winner and game.loser
        ]
    ranked = sorted((each for each in totals if not each.is_guest), key=lambda m: key_of(m.name))
    if any(totals[each].plus is None for each in ranked):
        totals = {each: replace(totals[each], plus=None) for each in ranked}
    return [
        SeasonStanding(each.place, each.player, each.totals, nights[each.player], good[each.player])
        for each in ranking.rank({member: totals[member] for member in ranked}, games)
    ]
