"""A night that was played before the club came here, from its results file."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from competitions import names
from competitions.clubs import members
from competitions.files.results_file import Results
from competitions.limits import MEMBERS_PER_CLUB, MOST_ROUNDS, PLAYERS_PER_NIGHT
from competitions.models import Club, Entrant, Member, Night, Pairing, Season, Stage, Where
from competitions.nights import placings
from competitions.nights.changes import changing_club
from competitions.nights.sheet import sheet_of
from competitions.seasons import seasons
from games.engine.draws import sha256
from games.gamelog.errors import NotAllowed

_MOST_SEATS = PLAYERS_PER_NIGHT * MOST_ROUNDS
MOST_ROWS = 2 * _MOST_SEATS  # from both cards, with room for headings between them
_ROWS_FOR_A_NIGHT = 20  # so that the smallest upload still counts for something


class Changed(NotAllowed):
    """What would be stored is no longer what the organiser was shown."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What storing a file would do, as the club now stands."""

    results: Results
    date: date
    season: Season | None
    known: dict[str, Member]  # by the file's name for them
    stored: Night | None  # if this very upload has been stored already

    @property
    def new(self) -> list[str]:
        return [name for name in self.results.totals if name not in self.known]

    @property
    def rows(self) -> int:
        results = self.results
        return _ROWS_FOR_A_NIGHT + len(self.new) + len(results.totals) + len(results.games)

    @property
    def as_seen(self) -> str:
        """The preview carries this, so that only what it showed is stored."""
        known = {name: (each.pk, each.name) for name, each in self.known.items()}
        shown = (self.results, self.results.given, self.results.form.name, self.date)
        return sha256(ascii((shown, self.season and self.season.pk, known)))


def file_hash(results: Results) -> str:
    return sha256(ascii(results))


def plan(club: Club, results: Results, played_on: date) -> Plan:
    """Stores nothing. A date has one uploaded night, however often its file is sent."""
    _make_sure_it_fits_a_night(results)
    that_day = Night.objects.filter(club=club, where=Where.FILE, date=played_on).first()
    if that_day and that_day.file_hash != file_hash(results):
        raise NotAllowed(f"{that_day} was uploaded before. To replace it, delete it first.")
    season = that_day.season if that_day else seasons.season_with_room(club, played_on)
    found = Plan(results, played_on, season, _known(club, season, list(results.totals)), that_day)
    if not that_day:
        _make_sure_they_can_join(club, found.new)
    return found


def upload(
    club: Club, results: Results, played_on: date, seen: str, count: Callable[[int], None]
) -> Night:
    """`seen` is the plan's `as_seen`. `count` is told of the rows first, and may raise."""
    with changing_club(club):
        agreed = plan(club, results, played_on)
        if agreed.stored:
            return agreed.stored
        if agreed.as_seen != seen:
            raise Changed(
                "Nothing is stored yet, as your choices or the club have changed. "
                "Please check it again."
            )
        count(agreed.rows)
        return _store(club, agreed)


def _make_sure_it_fits_a_night(results: Results) -> None:
    is_a_season = any(each.nights for each in results.given.values())
    # A season also has those who have since been removed.
    most = 2 * MEMBERS_PER_CLUB if is_a_season else PLAYERS_PER_NIGHT
    seats = sum(bool(game.winner) + bool(game.loser) for _, game in results.games)
    if len(results.totals) > most or seats > _MOST_SEATS:
        raise NotAllowed(f"A night holds {most} players and {_MOST_SEATS // 2:,} games.")


def _known(club: Club, season: Season | None, listed: list[str]) -> dict[str, Member]:
    """A spelling that was merged away stays apart only in the seasons that kept it."""
    known = members.recognised(club, listed)
    called: dict[Member, str] = {}
    for name, member in known.items():
        if member.merged_into and not member.entrants.filter(night__season=season).exists():
            known[name] = member.merged_into
        if (other := called.setdefault(known[name], name)) != name:
            raise NotAllowed(f"{other} and {name} are both {known[name]} in this club.")
    return known


def _make_sure_they_can_join(club: Club, new: list[str]) -> None:
    members.make_sure_of_room_in(club, len(new))
    try:
        for name in new:
            names.member_name(name)
    except names.BadName as why:
        raise NotAllowed(str(why)) from None


def _store(club: Club, agreed: Plan) -> Night:
    results = agreed.results
    night = club.nights.create(
        season=agreed.season,
        date=agreed.date,
        where=Where.FILE,
        rules=results.form.name,
        stage=Stage.OVER,
        rounds=0,
        file_hash=file_hash(results),
    )
    everyone = agreed.known | dict(zip(agreed.new, members.named(club, agreed.new), strict=True))
    given = {name: each.as_json() for name, each in results.given.items()}
    entrants = {
        name: Entrant(night=night, member=everyone[name], given=given.get(name))
        for name in results.totals
    }
    Entrant.objects.bulk_create(entrants.values())
    pairings = []
    for board, (number, game) in enumerate(results.games, start=1):
        first, *second = (entrants[name] for name in (game.winner, game.loser) if name)
        pairings.append(
            Pairing(
                night=night,
                round=number,
                board=board,
                first=first,
                second=second[0] if second else None,
                winner=0 if game.winner else 1,
                spread=game.spread,
                skunk=game.skunk,
                settled=True,
            )
        )
    Pairing.objects.bulk_create(pairings)
    placings.record(sheet_of(night))
    return night
