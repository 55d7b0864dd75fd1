"""Every error is JSON, with a stable `code` and a `reason` in words."""

from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from pydantic import BaseModel
from redis import RedisError

from api.playing.turns import Misfit
from games.calls.speech import capitalised
from games.engine.cards import NotationError
from games.engine.errors import AlreadyDiscarded, IllegalMove, OutOfTurn, Refusal, WrongPhase
from games.gamelog.errors import WrongSeed
from games.lobby.rooms import RoomExpired, TableFull, TurnedAway
from games.play.presence import TooManySockets
from games.positions.position import Impossible
from web.limits import SOCKETS_PER_PLAYER
from web.throttling import Throttled

_OUTAGES = (InterfaceError, OperationalError, RedisError, TimeoutError)


class Error(BaseModel):
    code: str
    reason: str


class Refused(Exception):
    def __init__(self, status: int, code: str, reason: str) -> None:
        self.status, self.code, self.reason = status, code, reason


def answers(shape: Any, *refusals: int) -> dict[int, Any]:
    """For a route's schema. Any route may be asked wrongly, too often, or during an outage."""
    return {200: shape} | dict.fromkeys(sorted((*refusals, 422, 429, 503)), Error)


def answer_in_json(api: NinjaAPI) -> None:
    ours = (Refused, Refusal, TurnedAway, Throttled, Misfit, NotationError, Impossible)
    for kind in (*ours, *_OUTAGES, ObjectDoesNotExist, HttpError, ValidationError):
        api.add_exception_handler(kind, _respond)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    why = "The API has no such route. /api/v1/openapi.json lists them."
    return _respond(request, Refused(404, "not_found", why))


def refusing_methods_in_json(view: Any) -> Any:
    """Ninja answers a wrong method itself, in plain text, and has no hook for it."""

    def answer(request: HttpRequest, **parts: str) -> HttpResponse:
        return _unless_the_method_is_wrong(request, view(request, **parts))

    async def answer_later(request: HttpRequest, **parts: str) -> HttpResponse:
        return _unless_the_method_is_wrong(request, await view(request, **parts))

    return wraps(view)(answer_later if iscoroutinefunction(view) else answer)


def _unless_the_method_is_wrong(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if response.status_code != 405:
        return response
    allowed = response["Allow"]
    refusal = _respond(request, Refused(405, "wrong_method", f"This route takes {allowed}."))
    refusal["Allow"] = allowed
    return refusal


def _respond(request: HttpRequest, error: Any) -> HttpResponse:
    status, code, reason = _explained(error)
    response = JsonResponse({"code": code, "reason": reason}, status=status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response["Retry-After"] = getattr(error, "seconds", 2)
    return response


def _explained(error: Exception) -> tuple[int, str, str]:
    match error:
        case Refused():
            return error.status, error.code, error.reason
        case AuthenticationError():
            why = "Send a token from /developers, as “Authorization: Bearer TOKEN”."
            return 401, "bad_token", f"There is no token, or it is unknown or revoked. {why}"
        case Throttled():
            return 429, "too_fast", f"{error.cause}. {error.advice}"
        case Refusal():
            return _of_a_game(error)
        case TurnedAway():
            return _of_a_room(error)
        case ObjectDoesNotExist():
            return 404, "not_found", "There is no such thing, or it isn’t yours to see."
        case _ if isinstance(error, _OUTAGES):
            return 503, "unavailable", "The site is busy or restarting. Try again shortly."
    return 422, "invalid", _what_is_wrong(error)


def _of_a_game(refusal: Refusal) -> tuple[int, str, str]:
    """422 if another answer would have done, and 409 if it is not the time for any."""
    if isinstance(refusal, TooManySockets):
        return 429, "too_many_games", f"A bot can be at {SOCKETS_PER_PLAYER} tables at once."
    is_ill_timed = isinstance(refusal, AlreadyDiscarded | OutOfTurn | WrongPhase)
    is_wrong = isinstance(refusal, IllegalMove | WrongSeed) and not is_ill_timed
    return 422 if is_wrong else 409, refusal.code, refusal.reason


def _of_a_room(why: TurnedAway) -> tuple[int, str, str]:
    code = {TableFull: "table_full", RoomExpired: "room_expired"}.get(type(why))
    return 409 if code else 404, code or "not_found", f"{why.title}."


def _what_is_wrong(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors[0]
        if first["loc"][0] == "body" and len(first["loc"]) <= 2:  # The second names our argument.
            return "The body must be a JSON object."
        field = [step for step in first["loc"] if isinstance(step, str)][-1]
        return f"In “{field}”: {first['msg'].removeprefix('Value error, ')}."
    if isinstance(error, HttpError):
        return "The body must be JSON."
    return f"{capitalised(str(error)).removesuffix('.')}."
