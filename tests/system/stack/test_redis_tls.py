"""Every client of a rediss:// address checks the certificate, and the name on it."""

import json
import subprocess

import pytest

from config.stack.programs import Program, find, spare_port
from tests.support.certificates import self_signed
from tests.support.server import CRIBBAGE, environment

pytestmark = pytest.mark.stack

CLIENTS = ["celery", "channel layer", "rates", "health"]
TRY_EACH = """
import json
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from config.celery import app
from games.store import broadcast
from web import limits, rates

def outcome(use):
    try:
        use()
    except Exception as error:
        return "refused" if "CERTIFICATE_VERIFY_FAILED" in str(error) else repr(error)
    return "connected"

def where_a_rate_is_counted():
    rates.hit(rate := limits.HINTS_PER_SEAT, "anyone")
    is_in_redis = rates.in_process.get_window_stats(rate, "anyone").remaining == rate.amount
    return "connected" if is_in_redis else "refused"

print(json.dumps({
    "celery": outcome(lambda: app.connection_for_write().ensure_connection(max_retries=0)),
    "channel layer": outcome(lambda: async_to_sync(get_channel_layer().group_send)("a", {})),
    "rates": where_a_rate_is_counted(),
    "health": outcome(lambda: broadcast.tasks_waiting("chores")),
}))
"""


@pytest.mark.parametrize(
    ("name", "trusted_by", "outcome"),
    [
        ("IP:127.0.0.1", "nobody", "refused"),
        ("IP:127.0.0.1", "the address", "connected"),
        ("IP:127.0.0.1", "the system", "connected"),
        ("DNS:another.invalid", "the address", "refused"),
        ("DNS:another.invalid", "the system", "refused"),
    ],
)
def test_a_certificate_must_be_trusted_and_name_the_host(tmp_path, name, trusted_by, outcome):
    certificate, key = self_signed(tmp_path, name)
    port = spare_port()
    command = [
        find("redis-server", "redis-server"), "--bind", "127.0.0.1", "--port", 0, "--save", "",
        "--tls-port", port, "--tls-auth-clients", "no",
        "--tls-cert-file", certificate, "--tls-key-file", key,
    ]  # fmt: skip
    variables = {"REDIS_URL": f"rediss://127.0.0.1:{port}/0"}
    if trusted_by == "the address":
        variables["REDIS_URL"] += f"?ssl_ca_certs={certificate}"
    elif trusted_by == "the system":
        variables["SSL_CERT_FILE"] = str(certificate)
    with Program("redis", command, tmp_path, "Ready to accept") as redis:
        redis.wait_until_up()
        printed = subprocess.check_output(
            [CRIBBAGE, "shell", "--no-imports", "--command", TRY_EACH],
            env=environment(tmp_path, **variables),
        )
    assert json.loads(printed) == dict.fromkeys(CLIENTS, outcome)
