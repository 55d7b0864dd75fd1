import logging
import subprocess
import sys

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.views.debug import ExceptionReporter

from accounts_anon.identity import COOKIE
from config.secrecy import RedactingFormatter
from games.store import loading
from tests.support.factories import token_of
from tests.support.server import CRIBBAGE, environment
from tests.support.stored_games import computer_game, players_of

PRODUCTION = {
    "CRIBBAGE_BEHIND_TLS_PROXY": "on",
    "CRIBBAGE_ALLOWED_HOSTS": "cribbage.example.org",
    "CRIBBAGE_TRUSTED_PROXIES": "127.0.0.1, ::1",
}


def check(folder, **variables):
    command = [CRIBBAGE, "check", "--deploy", "--fail-level", "WARNING"]
    return subprocess.run(
        command, env=environment(folder, **variables), capture_output=True, text=True
    )


def test_the_deployment_check_is_clean_behind_tls_and_not_without(tmp_path):
    assert "no issues" in check(tmp_path, **PRODUCTION).stdout
    assert "security.W008" in check(tmp_path).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CRIBBAGE_BUSY_ABOVE", "-1"),
        ("CRIBBAGE_BEHIND_POOLER", "pgbouncer"),
        ("CRIBBAGE_TRUSTED_PROXIES", "nginx"),
        ("CRIBBAGE_TRUSTED_PROXIES", ""),
        ("CRIBBAGE_ALLOWED_HOSTS", ""),
    ],
)
def test_a_bad_setting_stops_start_up_with_its_name(tmp_path, name, value):
    done = check(tmp_path, **PRODUCTION | {name: value})
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert name in done.stderr


@pytest.mark.django_db
def test_behind_tls_every_cookie_is_secure_and_the_policy_allows_only_our_own_files(
    client, settings
):
    settings.CSRF_COOKIE_SECURE = True
    response = client.get("/", secure=True)
    assert {name: cookie["secure"] for name, cookie in response.cookies.items()} == {
        COOKIE: True,
        "csrftoken": True,
    }
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_the_log_withholds_seeds_tokens_and_refused_rows():
    [console] = [h for h in logging.getLogger().handlers if h.name == "console"]
    assert isinstance(console.formatter, RedactingFormatter)
    try:
        raise ValueError("null value\nDETAIL:  Failing row contains (7, discard, 5H 5C).")
    except ValueError:
        record = logging.makeLogRecord({"msg": f"/move/{'ab' * 16}", "exc_info": sys.exc_info()})
    line = console.format(record)
    assert "/move/(withheld)" in line
    assert line.endswith("DETAIL:  (withheld)")


@pytest.mark.django_db
def test_even_the_debug_page_holds_no_seed_card_or_token(rf):
    game = computer_game()
    token = token_of(players_of(game)[0])
    hand = loading.load(game.id).state.hands[0]
    seed, hidden = hand.seed, hand.state.held[1]
    try:
        raise ValueError("a fault, with secrets in the variables")
    except ValueError:
        request = rf.get("/", headers={"Cookie": f"{COOKIE}={token}"})
        page = ExceptionReporter(request, *sys.exc_info()).get_traceback_html()
    assert "a fault" in page
    assert [secret for secret in (token, seed, str(hidden)) if secret in page] == []


@pytest.mark.parametrize(
    ("page", "secret"),
    [
        ("join-club", "0123456789abcdef01234567"),
        ("join-club", "0123456789ABCDEF0123456"),  # cut short, and in capitals
        ("invitation", "bcdf"),
        ("game", "abcdefghijkmnpqrstuv"),  # which leads to its room while that is waiting
        ("move-here", "ab" * 16),
        ("home-screen", "ab:1767225600.5:Signature_of-it"),
    ],
)
def test_the_log_withholds_every_link_that_lets_someone_in(page, secret):
    path = reverse(page, args=[secret])
    line = RedactingFormatter().format(logging.makeLogRecord({"msg": f"Server Error: {path}"}))
    assert line.endswith("/(withheld)")
    assert secret[-4:] not in line


@pytest.mark.django_db
def test_what_is_stored_of_a_staff_session_signs_nobody_in(client):
    client.force_login(User.objects.create_superuser("operator"))
    assert client.get("/admin/games/game/").status_code == 200
    (thief := Client()).cookies["sessionid"] = Session.objects.get().session_key
    assert thief.get("/admin/games/game/").status_code == 302
    client.post("/admin/logout/")
    assert not Session.objects.exists()
