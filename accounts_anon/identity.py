"""Who is asking. A random cookie is the whole of a player's identity.

The cookie comes with the first page that greets its visitor by name, but nothing is stored until
they do something, so crawlers and link previews make no players.
"""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts_anon.models import Browser, Handover, Player, RecoveryKey
from accounts_anon.names import DELETED_NAME, friendly_name
from web import limits, throttling

COOKIE = settings.PLAYER_COOKIE_NAME
# The longest that browsers allow. Each visit starts it again.
COOKIE_AGE = timedelta(days=400)

_TOKEN = re.compile(r"[0-9a-f]{64}")
_TOKEN_IN_USE = "accounts_anon.token"  # noqa: S105 - a key of request.META


def known_player(cookies: Mapping[str, str]) -> Player | None:
    token = _valid_token(cookies)
    return _player_with(token) if token else None


def visitor(request: HttpRequest) -> Player:
    """The player behind a request; a newcomer is unsaved, but already has their name."""
    token = _token(request)
    return _player_with(token) or Player(name=friendly_name(int(hash_of(token), 16)))


def saved_visitor(request: HttpRequest) -> Player:
    player = visitor(request)
    if player.pk is not None:
        return player
    throttling.count_against(limits.PLAYERS_PER_ADDRESS, request, "new players")
    try:
        with transaction.atomic():
            player.save()
            _store_browser(_token(request), player)
    except IntegrityError:  # Their other request got there first.
        return visitor(request)
    return player


def browser_of(request: HttpRequest) -> str:
    """A name for this browser, whether or not it has a player yet."""
    return hash_of(_token(request))


def presented_browser(cookies: Mapping[str, str]) -> str:
    """As `browser_of`, but it gives out no cookie, and is empty for a browser that has none."""
    token = _valid_token(cookies)
    return hash_of(token) if token else ""


def home_screen_secret(cookies: Mapping[str, str]) -> str:
    """It follows from the cookie, and not from anything that is stored. Empty with no cookie."""
    token = _valid_token(cookies)
    return hash_of(f"home screen {token}") if token else ""


@transaction.atomic
def become(request: HttpRequest, player: Player) -> None:
    """Give this browser a new cookie, which stands for `player`."""
    Browser.objects.filter(token_hash=browser_of(request)).delete()
    token = request.META[_TOKEN_IN_USE] = secrets.token_hex(32)
    _store_browser(token, player)


def sign_out(player: Player, browser: str) -> None:
    """Of that browser, which leaves behind no link that would let it in again."""
    with _signing_out(player):
        player.browsers.filter(pk=browser).delete()


def sign_out_others(player: Player, browser: str) -> None:
    """Leave them one browser, and no link that would let in another."""
    with _signing_out(player):
        player.browsers.exclude(pk=browser).delete()
        player.browsers.update(installed_at=timezone.now())


@transaction.atomic
def erase(player: Player) -> None:
    """Leave nothing of a player but a number, which no browser stands for."""
    player.browsers.all().delete()
    Handover.objects.filter(player=player).delete()
    RecoveryKey.objects.filter(player=player).delete()
    kept = {"pk": player.pk, "created_at": player.created_at, "is_bot": player.is_bot}
    Player(name=DELETED_NAME, deleted=True, **kept).save()


def without_the_cookie(response: HttpResponse) -> HttpResponse:
    """What the browser kept goes too, or the next player would have their name and their games."""
    response.delete_cookie(COOKIE, samesite="Lax")
    response["Clear-Site-Data"] = '"storage"'
    return response


def cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Set or renew the cookie on any response whose view asked for its visitor."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if token := request.META.get(_TOKEN_IN_USE):
            response.set_cookie(
                COOKIE, token, COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
            )
        return response

    return middleware


def _store_browser(token: str, player: Player) -> None:
    secret = home_screen_secret({COOKIE: token})
    player.browsers.create(token_hash=hash_of(token), home_screen_hash=hash_of(secret))


@contextmanager
def _signing_out(player: Player) -> Iterator[None]:
    with transaction.atomic():
        yield
        Handover.objects.filter(player=player).delete()
        Player.objects.filter(pk=player.pk).update(signed_out_at=timezone.now())


def _token(request: HttpRequest) -> str:
    token = _valid_token(request.COOKIES) or secrets.token_hex(32)
    return str(request.META.setdefault(_TOKEN_IN_USE, token))


def _valid_token(cookies: Mapping[str, str]) -> str | None:
    token = cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def _player_with(token: str) -> Player | None:
    return Player.objects.filter(browsers__token_hash=hash_of(token)).first()


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
