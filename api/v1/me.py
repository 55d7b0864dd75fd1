"""A player's own games and decisions."""

from datetime import UTC, date, datetime, time
from typing import Literal

from django.db.models import F, QuerySet
from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel

from api import decisions, limits
from api.decisions import Decision
from api.playing import turns
from api.v1.access import Bearer, Request
from api.v1.errors import Refused, answers
from api.v1.games import Listed, result_of
from api.v1.paging import page_of
from games.engine.rules import RULES
from games.gamelog.state import Phase
from games.models import Game, Review, Seat
from games.store import reviews
from games.store.loading import tables_of
from web.files import csv_file
from web.limits import DOWNLOADS_PER_ADDRESS
from web.throttling import count_against

router = Router(tags=["me"], auth=Bearer())

_AS_CSV = {"responses": {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}}


class Me(BaseModel):
    name: str
    kind: Literal["person", "bot"]
    bot: bool


class Games(BaseModel):
    games: list[Listed]
    next: str | None


class Decisions(BaseModel):
    """`being_reviewed` is how many more games will be here soon."""

    decisions: list[Decision]
    being_reviewed: int
    next: str | None


@router.get("/me", response=answers(Me, 401))
def who_am_i(request: Request) -> Me:
    player = request.auth.player
    return Me(name=player.name, kind="bot" if player.is_bot else "person", bot=player.is_bot)


@router.get("/me/games", response=answers(Games, 401))
def my_games(request: Request, waiting: bool = False, cursor: str | None = None) -> Games:
    """Newest first. With `waiting`, just those that wait for you, so a page may be short."""
    seats = Seat.objects.filter(player=request.auth.id).annotate(at=F("game__created_at"))
    seats = seats.filter(game__ended_at=None) if waiting else seats
    with_the_rest = seats.select_related("game").prefetch_related("game__seats__player")
    page, following = page_of(with_the_rest, "at", cursor, limits.GAMES_A_PAGE)
    if waiting:
        games = Game.objects.filter(pk__in=[seat.game_id for seat in page])
        tables = {table.game.id: table for table in tables_of(games)}
        page = [seat for seat in page if turns.waits_for(tables[seat.game_id], seat.index)]
    return Games(games=list(map(_listed, page)), next=following)


@router.get("/me/decisions", response=answers(Decisions, 401))
def my_decisions(
    request: Request, since: date | None = None, cursor: str | None = None
) -> Decisions:
    """The latest games first, each in the order of play."""
    being_reviewed = reviews.order_for(request.auth.player)
    page, following = page_of(_reviews(request, since), "at", cursor, limits.REVIEWS_A_PAGE)
    made = list(decisions.made_by(request.auth.id, [review.pk for review in page]))
    return Decisions(decisions=made, being_reviewed=being_reviewed, next=following)


@router.get("/me/decisions.csv", response=answers(None, 401), openapi_extra=_AS_CSV)
def my_decisions_as_csv(request: Request, since: date | None = None) -> HttpResponse:
    """All in one file, from up to 1,000 games."""
    count_against(DOWNLOADS_PER_ADDRESS, request, "downloads")
    reviews.order_for(request.auth.player)
    page, following = page_of(_reviews(request, since), "at", None, limits.REVIEWS_A_FILE)
    if following:
        why = f"That is over {limits.REVIEWS_A_FILE:,} games. Give a later “since”, or take JSON."
        raise Refused(422, "too_many_games", why)
    made = decisions.made_by(request.auth.id, [review.pk for review in page])
    return csv_file("cribbage decisions", decisions.as_rows(made))


def _reviews(request: Request, since: date | None) -> QuerySet[Review]:
    whole = Review.objects.filter(game__seats__player=request.auth.id, due_at=None).only("pk")
    if since:
        whole = whole.filter(game__ended_at__gte=datetime.combine(since, time(), UTC))
    return whole.annotate(at=F("game__ended_at"))


def _listed(seat: Seat) -> Listed:
    game, seats = seat.game, list(seat.game.seats.all())
    return Listed(
        id=game.id,
        rules=game.rules,
        kind=game.format,
        rated=game.counts,
        phase=Phase(game.phase),
        seat=seat.index,
        players=list(map(str, seats)),
        scores=[each.score for each in seats[: RULES[game.rules].sides]] if game.reason else None,
        result=result_of(game),
        started_at=game.created_at,
        ended_at=game.ended_at,
    )
