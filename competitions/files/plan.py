"""What storing a file would do, as the club now stands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from competitions import names
from competitions.clubs import members
from competitions.files import comparing
from competitions.files.comparing import Someone
from competitions.files.newcomers import Roll
from competitions.files.results import Results
from competitions.files.results_file import Reading
from competitions.files.tables import key_for
from competitions.limits import (
    MEMBERS_PER_CLUB,
    MOST_ROUNDS,
    PLAYERS_PER_NIGHT,
    UPLOADED_NIGHTS_PER_DATE,
)
from competitions.models import UNSTARTED, Club, Night, Season, Where
from competitions.nights.sheet import Sheet, sheet_of
from competitions.seasons import seasons
from competitions.seasons.counting import Counting
from games.engine.draws import sha256
from games.gamelog.errors import NotAllowed

KEEP, REPLACE, ADD = "keep", "replace", "add"
_MOST_SEATS = PLAYERS_PER_NIGHT * MOST_ROUNDS
_ROWS_FOR_A_NIGHT = 20  # so that the smallest upload still counts for something


@dataclass(slots=True)
class Step:
    """What becomes of one of the file's nights."""

    results: Results
    date: date
    season: Season | None
    who: dict[str, Someone]
    stored: Night | None = None  # the club's own night of that date
    difference: str = ""  # from that one
    action: str = ADD

    @property
    def field(self) -> str:
        return f"night-{key_for((self.date, self.results.where))}"

    @property
    def is_stored_already(self) -> bool:
        return bool(self.stored) and not self.difference

    @property
    def actions(self) -> tuple[str, ...]:
        """A night that was played has games and a bracket that a file must not wipe out."""
        if not self.stored:
            return (ADD,)
        if not self.difference:
            return (KEEP,)
        return (KEEP, REPLACE, ADD) if self.stored.where == Where.FILE else (KEEP, ADD)


@dataclass(frozen=True, slots=True)
class Plan:
    steps: list[Step]
    roll: Roll
    ranked_anew: dict[Season, Counting]  # those with no nights yet take a season's workbook's way
    as_seen: str  # The preview carries this, so that only what it showed is stored.

    @property
    def to_store(self) -> list[Step]:
        return [each for each in self.steps if each.action != KEEP]

    @property
    def new(self) -> dict[str, bool]:
        """The names to add, and whether each was a guest's on their latest night."""
        found: dict[str, bool] = {}
        for step in self.to_store:
            for name, who in step.who.items():
                if isinstance(who, str):
                    found[who] = step.results.people[name].is_guest
        return found

    @property
    def rows(self) -> int:
        nights = [each.results for each in self.to_store]
        return len(self.new) + sum(_ROWS_FOR_A_NIGHT + len(e.people) + len(e.games) for e in nights)

    def counting_of(self, season: Season | None) -> Counting:
        return self.ranked_anew.get(season, season.counting) if season else Counting()


def plan(club: Club, reading: Reading, answers: Mapping[str, str]) -> Plan:
    """Stores nothing. Every night must have its date. `answers` are by each question's `field`."""
    for night in reading.nights:
        _make_sure_it_fits(night)
    [(day, most)] = Counter(each.date for each in reading.nights).most_common(1)
    if most > UPLOADED_NIGHTS_PER_DATE:
        raise NotAllowed(f"{most} of this file’s nights are dated {day}. Please check their dates.")
    those_days = club.nights.filter(date__in={each.date for each in reading.nights})
    sheets = [sheet_of(each) for each in those_days.exclude(stage__in=UNSTARTED).order_by("pk")]
    nights = [(each, [s for s in sheets if s.night.date == each.date]) for each in reading.nights]
    roll, its_seasons, steps = Roll(club, nights, answers), list(club.seasons.all()), []
    for night in reading.nights:
        assert night.date
        season = next((each for each in its_seasons if each.takes(night.date)), None)
        steps.append(Step(night, night.date, season, roll.who(night, season)))
    seen = (
        [(each.results, each.season and each.season.as_seen) for each in steps],
        [(name, each.pk, each.name) for name, each in roll.known.items()],
        [(each.night.pk, each.night.revision) for each in sheets],
    )
    _match(steps, sheets, answers)
    joined = {each.season for each in steps if each.season and each.action == ADD}
    way = reading.counting
    anew = {e: way for e in joined if way and way != e.counting and not e.nights.exists()}
    found = Plan(steps, roll, anew, sha256(ascii(seen)))
    _make_sure_of_room(club, found)
    return found


def _match(steps: list[Step], sheets: list[Sheet], answers: Mapping[str, str]) -> None:
    """A date may have several nights. Those that are the same find each other first."""
    for may_differ in (False, True):
        for step in (each for each in steps if not each.stored):
            that_day = [each for each in sheets if each.night.date == step.date]
            for sheet in sorted(that_day, key=lambda each: -_shared(step, each)):
                difference = comparing.difference(step.results, step.who, sheet)
                if may_differ or not difference:
                    sheets = [each for each in sheets if each is not sheet]
                    step.stored, step.difference = sheet.night, difference
                    answer = answers.get(step.field, KEEP)
                    step.action = answer if answer in step.actions else KEEP
                    step.season = step.season if step.action == ADD else sheet.night.season
                    break


def _shared(step: Step, sheet: Sheet) -> int:
    return len({each.member for each in sheet.everyone}.intersection(step.who.values()))


def _make_sure_it_fits(night: Results) -> None:
    # It may be tomorrow already where the club is.
    if night.date and night.date > timezone.localdate() + timedelta(days=1):
        when = f"{night.date.day} {night.date:%B %Y}"
        raise NotAllowed(f"{night.where}: {when} is still to come. Please check the date.")
    is_a_season = any(each.nights for each in night.given.values())
    # A season also has those who have since been removed.
    most = 2 * MEMBERS_PER_CLUB if is_a_season else PLAYERS_PER_NIGHT
    seats = sum(bool(game.winner) + bool(game.loser) for _, game in night.games)
    if len(night.people) > most or seats > _MOST_SEATS:
        holds = f"{most} players and {_MOST_SEATS // 2:,} games"
        raise NotAllowed(f"{night.where}: a night holds {holds}.")


def _make_sure_of_room(club: Club, found: Plan) -> None:
    for step in found.to_store:
        if step.results.has_only_pegs and not found.counting_of(step.season).by_pegs:
            raise NotAllowed(
                f"{step.results.where}: this night has only total pegs, so it needs a season that "
                "is ranked by them. Choose that under Change this season, and upload it again."
            )
    for season, more in Counter(e.season for e in found.steps if e.action == ADD).items():
        seasons.make_sure_of_room(club, season, more)
    members.make_sure_of_room_in(club, len(found.new))
    try:
        for name in found.new:
            names.member_name(name)
    except names.BadName as why:
        raise NotAllowed(str(why)) from None
