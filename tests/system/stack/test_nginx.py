"""The nginx configuration in docs/hosting/proxy.md, in front of two real web processes."""

import asyncio
import re
import ssl
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.asyncio.client import connect

from config.stack.programs import Program, find, spare_port
from tests.support import PROJECT
from tests.support.certificates import self_signed
from tests.support.factories import token_of
from tests.support.stored_games import friends_game, players_of
from tests.system.stack.clients import eventually, run_aside

pytestmark = pytest.mark.stack

DOC = PROJECT / "docs" / "hosting" / "proxy.md"
PATIENCE = 20  # Well short of the 60 s that nginx waits by default.


@dataclass
class Proxy:
    port: int
    folder: Path
    tls: ssl.SSLContext

    def line(self):
        return closing(HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE, context=self.tls))

    def status(self, method, path, body=None, **headers):
        with self.line() as line:
            line.request(method, path, body, headers)
            return line.getresponse().status

    async def first_message(self, path, **headers):
        """The threaded client reads and writes one TLS socket at once, and can lose its request."""
        host = f"127.0.0.1:{self.port}"
        options = {"origin": f"https://{host}", "additional_headers": headers, "proxy": None}
        async with (
            asyncio.timeout(PATIENCE),
            connect(f"wss://{host}{path}", ssl=self.tls, open_timeout=None, **options) as socket,
        ):
            return await socket.recv()


@pytest.fixture
def proxy(server, tmp_path):
    certificate, key = self_signed(tmp_path)
    port, (first, second) = spare_port(), (urlsplit(url).netloc for url in server.urls)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    config = re.search(r"```nginx\n(.*?)```", DOC.read_text(), re.DOTALL)[1]
    for theirs, ours in {
        "user www-data;": f"pid {tmp_path}/pid; daemon off; error_log stderr notice;",
        "worker_processes auto": "worker_processes 1",
        "http {": "http {" + "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds),
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8001": first,
        "127.0.0.1:8002": second,
        "/etc/ssl/cribbage.pem": str(certificate),
        "/etc/ssl/cribbage.key": str(key),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert theirs in config
        config = config.replace(theirs, ours)
    (tmp_path / "nginx.conf").write_text(config)
    command = [find("nginx", "nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    with Program("nginx", command, tmp_path, "start worker process") as nginx:
        nginx.wait_until_up()
        yield Proxy(port, tmp_path, ssl.create_default_context(cafile=certificate))


@contextmanager
def hung(program):
    process = psutil.Process(program.process.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def test_pages_forms_and_sockets_pass_by_a_hung_process(server, proxy):
    game = friends_game()
    cookie = f"player={token_of(players_of(game)[0])}"
    with hung(server.servers[0]):
        for _ in range(8):
            message = proxy.first_message(f"/g/{game.id}/socket", Cookie=cookie)
            assert '"table"' in run_aside(message)
            assert proxy.status("POST", "/verify", b"no receipt") == 400
            assert proxy.status("GET", "/rules") == 200


def test_it_holds_more_connections_than_debians_768(proxy):
    with ExitStack() as held:
        lines = [held.enter_context(proxy.line()) for _ in range(800)]
        for line in lines:
            line.putrequest("POST", "/alive")
            line.putheader("Content-Length", "1")
            line.endheaders()
        for line in lines:
            line.send(b"x")
            assert line.getresponse().status == 204


def test_no_log_holds_a_handover_link_even_when_a_request_fails(server, proxy):
    link = f"/move/{'5e' * 32}"
    with hung(server.servers[0]), hung(server.servers[1]):
        assert proxy.status("GET", link, Referer=link) >= 500
    eventually(lambda: proxy.status("GET", "/rules", Referer=link) == 200)
    for path in (
        link,
        link.replace("move", "%6Dove"),
        link.replace("move", "clubs/join"),
        f"/admin/login/?next={link}",
    ):
        assert proxy.status("GET", path) < 500
    eventually(lambda: "/admin/login/" in (proxy.folder / "access.log").read_text())
    logs = "".join(log.read_text() for log in proxy.folder.glob("*.log"))
    assert "GET /move/(withheld)" in logs
    assert "5e5e" not in logs
