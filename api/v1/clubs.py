"""A club's results: for a member by its number, and for anyone by its public address."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from django.db.models import QuerySet
from ninja import Path, Query, Router
from ninja.errors import AuthenticationError
from pydantic import BaseModel

from api import limits
from api.tokens import Holder
from api.v1.access import Bearer, Request, no_token
from api.v1.errors import answers
from api.v1.paging import page_of
from competitions import models
from competitions.clubs import members
from competitions.models import UNSTARTED, Entrant, Member, Pairing
from competitions.nights.sheet import sheet_of
from competitions.ranking import Totals
from competitions.seasons import season_table, seasons

router = Router(tags=["clubs"], auth=[Bearer(), no_token])

ClubId = Annotated[str, Path(pattern="^([0-9]{1,18}|[0-9a-fA-F]{24})$")]
RowId = Annotated[int | None, Query(ge=1, le=10**18)]
_NEEDS_NO_TOKEN: dict[str, object] = {"security": [{}, {"Bearer": []}]}


class Club(BaseModel):
    """A published club's `id` is its public address."""

    id: str
    name: str
    published: bool


class Clubs(BaseModel):
    clubs: list[Club]
    next: str | None = None


class Season(BaseModel):
    id: int
    name: str
    starts: date | None
    ends: date | None
    finished: bool
    ranked_by: str


class Seasons(BaseModel):
    seasons: list[Season]
    next: str | None = None


class Night(BaseModel):
    id: int
    date: date
    title: str
    season: int | None
    rules: str
    stage: str


class Nights(BaseModel):
    nights: list[Night]
    next: str | None


class ClubGame(BaseModel):
    """A null name is the spare chair. A playoff's row is a whole tie, and has no spread."""

    night: int
    date: date
    round: int
    playoff: bool
    winner: str | None
    loser: str | None
    spread: int | None
    skunk: bool


class ClubGames(BaseModel):
    games: list[ClubGame]
    next: str | None


class Standing(BaseModel):
    """A figure that wasn't kept is null. `counted` and `nights` are for a season."""

    place: int
    player: str
    game_points: int
    wins: int
    spread: int | None
    plus: int | None
    games: int | None
    pegs: int | None
    counted: int | None = None
    nights: int | None = None


class Standings(BaseModel):
    standings: list[Standing]
    next: str | None = None


@dataclass(frozen=True, slots=True)
class Reader:
    """Someone outside a club sees what its public page does: no sign-ups, and some initials."""

    club: models.Club
    is_a_member: bool

    def nights(self, season: int | None = None) -> QuerySet[models.Night]:
        nights = (self.club.seasons.get(pk=season) if season else self.club).nights.all()
        return nights if self.is_a_member else nights.exclude(stage__in=UNSTARTED)

    def name(self, of: Entrant | Member) -> str:
        return str(of) if self.is_a_member else of.public_name


@router.get("/clubs", auth=Bearer(), response=answers(Clubs, 401))
def my_clubs(request: Request) -> Clubs:
    theirs = members.memberships(request.auth.player).order_by("club__name")
    return Clubs(clubs=[_club(each.club) for each in theirs])


@router.get("/clubs/{club}", response=answers(Club, 401, 404), openapi_extra=_NEEDS_NO_TOKEN)
def get_a_club(request: Request, club: ClubId) -> Club:
    return _club(_reader(request, club).club)


@router.get(
    "/clubs/{club}/seasons", response=answers(Seasons, 401, 404), openapi_extra=_NEEDS_NO_TOKEN
)
def its_seasons(request: Request, club: ClubId) -> Seasons:
    """The latest first."""
    listed = [
        Season(
            id=each.pk,
            name=each.name,
            starts=each.starts,
            ends=each.ends,
            finished=each.is_finished,
            ranked_by=each.counting.in_words,
        )
        for each in _reader(request, club).club.seasons.all()
    ]
    return Seasons(seasons=listed)


@router.get(
    "/clubs/{club}/nights", response=answers(Nights, 401, 404), openapi_extra=_NEEDS_NO_TOKEN
)
def its_nights(
    request: Request, club: ClubId, season: RowId = None, cursor: str | None = None
) -> Nights:
    """The latest first."""
    nights = _reader(request, club).nights(season)
    page, following = page_of(nights, "date", cursor, limits.NIGHTS_A_PAGE)
    listed = [
        Night(id=n.pk, date=n.date, title=n.title, season=n.season_id, rules=n.rules, stage=n.stage)
        for n in page
    ]
    return Nights(nights=listed, next=following)


@router.get(
    "/clubs/{club}/games", response=answers(ClubGames, 401, 404), openapi_extra=_NEEDS_NO_TOKEN
)
def its_games(
    request: Request,
    club: ClubId,
    season: RowId = None,
    night: RowId = None,
    cursor: str | None = None,
) -> ClubGames:
    """Those with a confirmed result, from the latest night back."""
    reader = _reader(request, club)
    nights = reader.nights(season)
    nights = nights.filter(pk=nights.get(pk=night).pk) if night else nights
    page, following = page_of(nights, "date", cursor, limits.NIGHTS_OF_GAMES_A_PAGE)
    played = (_game(reader, each) for one in page for each in sheet_of(one).pairings)
    return ClubGames(games=list(filter(None, played)), next=following)


@router.get(
    "/clubs/{club}/standings", response=answers(Standings, 401, 404), openapi_extra=_NEEDS_NO_TOKEN
)
def its_standings(
    request: Request, club: ClubId, season: RowId = None, night: RowId = None
) -> Standings:
    """Of that night, or else of that season, or else of the present one."""
    reader = _reader(request, club)
    if night:
        ranked = sheet_of(reader.nights(season).get(pk=night)).standings
        return Standings(
            standings=[
                _standing(each.place, reader.name(each.player), each.totals) for each in ranked
            ]
        )
    its_own = reader.club.seasons
    chosen = its_own.get(pk=season) if season else seasons.present(list(its_own.all()))
    listed = [
        _standing(e.place, reader.name(e.player), e.totals, counted=e.counted, nights=e.nights)
        for e in (season_table.standings(chosen) if chosen else [])
    ]
    return Standings(standings=listed)


def _reader(request: Request, club: str) -> Reader:
    """A stranger can't tell a club from one that doesn't exist."""
    holder = request.auth if isinstance(request.auth, Holder) else None
    theirs = members.memberships(holder.player) if holder else Member.objects.none()
    if len(club) == 24:
        found = models.Club.objects.get(public_address=club.lower(), is_published=True)
        return Reader(found, theirs.filter(club=found).exists())
    if holder is None:
        raise AuthenticationError
    return Reader(theirs.get(club=int(club)).club, is_a_member=True)


def _club(club: models.Club) -> Club:
    known_as = club.public_address if club.is_published else club.pk
    return Club(id=str(known_as), name=club.name, published=club.is_published)


def _game(reader: Reader, pairing: Pairing) -> ClubGame | None:
    if not ((outcome := pairing.outcome) and any(pairing.sides)):
        return None
    return ClubGame(
        night=pairing.night_id,
        date=pairing.night.date,
        round=pairing.round,
        playoff=pairing.is_playoff,
        winner=reader.name(outcome.winner) if outcome.winner else None,
        loser=reader.name(outcome.loser) if outcome.loser else None,
        spread=None if pairing.is_playoff else outcome.spread,
        skunk=outcome.skunk,
    )


def _standing(place: int, player: str, totals: Totals, **of_a_season: int) -> Standing:
    kept = ("game_points", "wins", "spread", "plus", "games", "pegs")
    figures = {name: getattr(totals, name) for name in kept}
    return Standing(place=place, player=player, **figures, **of_a_season)
