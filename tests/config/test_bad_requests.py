"""Requests that no browser would send get a clear refusal, and never a server error."""

import json
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

import psutil
import pytest

from accounts_anon.models import Player
from config.stack.programs import Program, spare_port
from tests import data
from tests.support.server import Server, environment
from tests.system.stack.clients import eventually
from verifier.receipts.reading import LARGEST
from web.limits import LARGEST_BODY

FORM, PARTS = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"
HUGE = "9" * 30
LISTS = [
    "accounts_anon/player", "admin/logentry", "auth/group", "auth/user", "games/game",
    "ratings/ledgerrow", "ratings/rating", "verifier/audit", "competitions/club",
    "competitions/night",
]  # fmt: skip


def part(disposition):
    return f"--b\r\nContent-Disposition: form-data; {disposition}\r\n\r\nx\r\n--b--\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("bad-requests")) as running:
        yield running
    assert running.errors == ""


def post(port, path, body, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as line:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        line.request("POST", path, body, named | {"Cookie": f"csrftoken={'x' * 32}"})
        response = line.getresponse()
        return response.status, response.read().decode()


def answer_to_a_start(port, header, sent):
    """The body is never finished, so only a server that doesn't wait for it can answer."""
    with socket.create_connection(("127.0.0.1", port), timeout=60) as line:
        line.sendall(f"POST /verify HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode() + sent)
        with closing(HTTPResponse(line)) as response:
            response.begin()
            return response.status, json.load(response)


UNFINISHED = {
    "declared": (f"Content-Length: {LARGEST_BODY + 1}", b""),
    "asking first": ("Content-Length: 300000000\r\nExpect: 100-continue", b""),
    "chunked": ("Transfer-Encoding: chunked", b"FFFFFFF\r\n" + b"x" * (LARGEST_BODY + 1)),
}
TOO_LARGE = (413, {"error": "this is over 2 MB, too large to read"})


@pytest.mark.parametrize("how", UNFINISHED)
def test_an_oversized_body_is_refused_before_it_has_all_come(server, how):
    assert answer_to_a_start(server.port, *UNFINISHED[how]) == TOO_LARGE


def test_plain_daphne_refuses_it_too(tmp_path):
    port, daphne = spare_port(), Path(sys.executable).with_name("daphne")
    command = [daphne, "--bind", "127.0.0.1", "--port", port, "config.asgi:application"]
    with Program("daphne", command, tmp_path, "", environment(tmp_path)) as program:
        process = psutil.Process(program.process.pid)
        eventually(lambda: any(line.status == "LISTEN" for line in process.net_connections()))
        assert answer_to_a_start(port, *UNFINISHED["chunked"]) == TOO_LARGE


@pytest.mark.parametrize("length", [{"Content_Length": "100000000"}, {}])
def test_a_sender_who_goes_on_regardless_takes_no_memory(server, length):
    process = psutil.Process(server.pid)
    before = process.memory_info().rss
    with suppress(ConnectionError):
        post(server.port, "/verify", (b"x" * 10**6 for _ in range(100)), **length)
    assert process.memory_info().rss - before < 20 * 10**6


@pytest.mark.parametrize("size", [LARGEST + 1, LARGEST_BODY])
def test_verify_still_has_its_own_word_for_a_receipt_that_is_too_large(server, size):
    status, text = post(server.port, "/verify", b"x" * size)
    assert status == 400
    assert "over 1 MB" in json.loads(text)["error"]


def test_a_receipt_may_be_posted_in_utf_16(server):
    receipt = json.dumps(data.load("receipt.json")).encode("utf-16")
    _, text = post(server.port, "/verify", receipt, Content_Type="text/plain; charset=utf-16")
    assert json.loads(text)["verdict"] == "verified"


@pytest.mark.parametrize(
    ("path", "content_type", "body"),
    [
        ("/settings/name", f"{FORM}; charset=utf-16", "name=Al"),
        ("/nowhere", f"{FORM}; charset=latin-1", "name=Al"),
        ("/settings/name", f"{FORM}; charset*=nope''x", "name=Al"),
        ("/verify", "text/plain; a*=idna''%ff", "{}"),
        ("/verify", "text/plain; a*0=x; a*=y", "{}"),
        ("/settings/name", f"{PARTS}; charset=hex", part('name="name"')),
        ("/settings/name", f"{PARTS}; charset=undefined", part('name="name"')),
        ("/settings/name", PARTS, part('name="name"; a*0=x; a*=y')),
    ],
)
def test_a_form_that_cannot_be_read_is_refused(server, path, content_type, body):
    status, text = post(server.port, path, body, Content_Type=content_type)
    assert status == 400
    assert "is malformed" in text


@pytest.mark.django_db
def test_utf_8_may_be_spelled_without_its_hyphen(client):
    client.generic("POST", "/settings/name", "name=Zo%C3%AB", f"{FORM}; charset=UTF8")
    assert Player.objects.get().name == "Zoë"


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["sessionid", "csrftoken", "player", "messages"])
def test_a_cookie_with_a_nul_is_as_good_as_none(client, name):
    for path in ("/", "/admin/login/"):
        cookie = f'{name}="{"a" * 31}\\000"'
        assert client.get(path, headers={"Cookie": cookie}).status_code == 200


@pytest.mark.django_db(transaction=True)  # A query that PostgreSQL refuses spoils a transaction.
def test_no_id_filter_or_search_breaks_the_admin(admin_client):
    ids = [HUGE, f"-{HUGE}", "a%00", "a_00"]
    queries = [
        "q=%00", f"q={'a+' * 1200}", f"p={HUGE}", f"id__in={HUGE}", f"groups__id__in={HUGE}",
        "phase__exact=%00", "phase__regex=(", "username__regex=(", "status__range=a", "voided=%00",
    ]  # fmt: skip
    tails = [f"{pk}/{page}/" for pk in ids for page in ("change", "history")]
    tails += [f"?{query}" for query in queries]
    paths = [f"/admin/{listing}/{tail}" for listing in LISTS for tail in tails]
    paths += [f"/admin/r/{kind}/{HUGE}/" for kind in (HUGE, *range(1, 25))]
    paths += ["/admin/autocomplete/?app_label=auth&model_name=user&field_name=groups&term=%00"]
    admin_client.raise_request_exception = False
    assert [path for path in paths if admin_client.get(path).status_code >= 500] == []

    actions = {"accounts_anon/player": "hide_name", "auth/user": "delete_selected"}
    for listing, action in (actions | {"games/game": "void"}).items():
        for pk in (HUGE, "\0", "abc"):
            chosen = {"action": action, "_selected_action": pk}
            assert admin_client.post(f"/admin/{listing}/", chosen).status_code < 500
