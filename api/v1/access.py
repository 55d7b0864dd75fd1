"""Who may ask, and how often. A cookie counts for nothing here."""

from typing import Any

from django.http import HttpRequest
from ninja.security import HttpBearer

from api import limits, tokens
from api.tokens import Holder
from api.v1.errors import Refused
from table.sockets.seat import CONNECTING
from web import rates, throttling


class Request(HttpRequest):
    auth: Holder


class Bearer(HttpBearer):
    """Any token."""

    def authenticate(self, request: HttpRequest, token: str) -> Any:
        if holder := tokens.holder_of(token.strip()):
            throttling.count(limits.READS_PER_PLAYER, str(holder.id), cause="Too many requests")
        return holder


class BotsBearer(Bearer):
    def authenticate(self, request: HttpRequest, token: str) -> Any:
        return _if_a_bot(super().authenticate(request, token))


class SeatsBearer(HttpBearer):
    """Any token, for an async view."""

    async def authenticate(self, request: HttpRequest, token: str) -> Any:
        holder = await CONNECTING.run(tokens.holder_of, token.strip())
        if holder and not rates.in_process.hit(limits.PLAYS_PER_PLAYER, str(holder.id)):
            raise throttling.Throttled("Too many requests", seconds=10)
        return holder


class BotsSeatsBearer(SeatsBearer):
    async def authenticate(self, request: HttpRequest, token: str) -> Any:
        return _if_a_bot(await super().authenticate(request, token))


def no_token(request: HttpRequest) -> bool:
    """A token that is sent must be a good one, so that a revoked one is never taken for none."""
    throttling.count_against(limits.READS_PER_ADDRESS, request)
    return "Authorization" not in request.headers


def _if_a_bot(holder: Holder | None) -> Holder | None:
    if holder and not holder.is_bot:
        raise Refused(403, "read_only", "A person’s token only reads. To play, make a bot.")
    return holder
