"""A bot's games. The async routes are served by `config.async_views`."""

from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Path, Query, Router
from pydantic import BaseModel, Field

from api import bots
from api.playing import following, sitting, turns
from api.tokens import Holder
from api.v1.access import Bearer, BotsBearer, BotsSeatsBearer, Request, SeatsBearer
from api.v1.errors import answers
from api.v1.games import Game, as_seen_by
from api.v1.shapes import CardCode, FormName, LevelName
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.engine.deal import HASH, SEED
from games.engine.rules import RULES, STANDARD
from games.gamelog.entries import Why
from games.lobby import rooms, starting
from games.lobby.set_up import SetUp
from games.models.game import ID_OF_A_GAME
from games.store import loading
from games.store.table import Table
from table.sockets.seat import MOVING
from table.views.games import receipt_for
from table.views.guessing import find_room
from web import limits, throttling

router = Router(tags=["play"])

GameId = Annotated[str, Path(pattern=f"^{ID_OF_A_GAME}$")]
_OF_A_MOVE = answers(Game, 401, 403, 404, 409)


class NewGame(BaseModel, extra="forbid"):  # Or a misspelt choice would get the default.
    rules: FormName = STANDARD.name
    level: LevelName = DEFAULT_LEVEL.name


class Answer(BaseModel):
    """`turn`, and one of the others."""

    turn: str = Field(pattern=turns.TURN_ID)
    cards: list[CardCode] | None = Field(None, max_length=6)
    hash: str | None = Field(None, pattern=f"^{HASH.pattern}$")
    seed: str | None = Field(None, pattern=f"^{SEED.pattern}$")
    abort: Why | None = None


class Listing(BaseModel):
    forms: list[FormName] = Field(max_length=20)


class ToAttend(BaseModel):
    games: list[str]


@router.post("/games", auth=BotsBearer(), response=answers(Game, 401, 403))
def start_a_game(request: Request, choices: NewGame) -> object:
    """A bot's game against the computer."""
    rules, level = RULES[choices.rules], LEVELS[choices.level]
    _count_a_game(request, request.auth)
    game = starting.play_computer(request.auth.player, level, set_up=SetUp(rules))
    return as_seen_by(request.auth, loading.load(game.id))


@router.post("/rooms/{code}/seats", auth=BotsBearer(), response=_OF_A_MOVE)
def take_a_seat(request: Request, code: str) -> object:
    """In a private room, whose game is then unrated."""
    find_room(request, code, player := request.auth.player)
    return as_seen_by(request.auth, loading.load(rooms.take_seat(code, player).id))


@router.put("/me/listing", auth=BotsSeatsBearer(), response=answers(ToAttend, 401, 403))
async def stay_listed(request: Request, listing: Listing) -> object:
    """Take challenges in these forms for 10 s or more. It gives the games that need the bot."""

    def renew() -> list[str]:
        bots.keep_listed(request.auth.id, [name for name in RULES if name in listing.forms])
        return bots.games_to_attend(request.auth.id)

    return {"games": await MOVING.run(renew)}


@router.get("/games/{game_id}", auth=SeatsBearer(), response=answers(Game, 401, 404))
async def get_a_game(
    request: Request, game_id: GameId, after: Annotated[int | None, Query(ge=0)] = None
) -> object:
    """With `after`, it waits up to 25 s for a later version, unless the game is over."""
    if after is None:
        return as_seen_by(request.auth, await sitting.look(game_id, request.auth))
    table = await sitting.look(game_id, request.auth, following.last_seen(game_id))
    table = await following.until(table, lambda now: now.state.version > after)
    return await _answer_with(table, request.auth)


@router.post("/games/{game_id}/moves", auth=BotsSeatsBearer(), response=_OF_A_MOVE)
async def answer_a_turn(
    request: Request, game_id: GameId, answer: Answer, wait: bool = False
) -> object:
    """Sending the same answer again changes nothing. With `wait`, it waits for the next turn."""
    holder, cards = request.auth, None if answer.cards is None else tuple(answer.cards)
    table = await sitting.look(game_id, holder, following.last_seen(game_id))
    seat = sitting.seat_in(table, holder)
    asked = turns.request_for(answer.turn, seat, cards, answer.hash, answer.seed, answer.abort)
    table = await MOVING.run(sitting.answer, table, asked)
    table = await following.until(table, lambda now: not wait or turns.waits_for(now, seat))
    return await _answer_with(table, holder)


@router.post("/games/{game_id}/resignation", auth=BotsBearer(), response=_OF_A_MOVE)
def resign(request: Request, game_id: GameId) -> object:
    """A game that is yet to be dealt is called off."""
    return as_seen_by(request.auth, sitting.give_up(game_id, request.auth))


@router.get("/games/{game_id}/receipt", auth=Bearer(), response=answers(dict[str, Any], 401, 404))
def get_a_receipt(request: Request, game_id: GameId) -> object:
    """In the format `fifteen-two-receipt/1`. A running game's has only its counted hands."""
    sitting.seat_in(table := loading.load(game_id), request.auth)
    return receipt_for(request, table)


async def _answer_with(table: Table, holder: Holder) -> object:
    if table.state.result:  # A bot then leaves the table.
        table = await sitting.look(table.game.id, holder)
    return as_seen_by(holder, table)


def _count_a_game(request: HttpRequest, bot: Holder) -> None:
    throttling.count(limits.GAMES_PER_VISITOR, f"bot {bot.id}", cause="Too many new games")
    throttling.count_against(limits.GAMES_PER_ADDRESS, request, "new games")
