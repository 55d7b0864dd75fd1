"""A push service on loopback, which also does the browser's part and decrypts what it is sent.

It follows RFC 8030, 8291 and 8292 by itself, and shares no Web Push code with the site.

    with PushService(tmp_path) as service, Server(tmp_path, **service.variables) as server:
        device = service.subscribe()
        ...  # post `device.fields` to /notifications/on, and bring about a notice
        assert device.next_push().notice["title"] == "Your turn"
"""

import base64
import json
import random
import re
import ssl
import time
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from threading import Event, Thread

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.certificates import self_signed

PATIENCE = 30
LARGEST_BODY = 4096  # RFC 8030, section 7.2
LONGEST_TOKEN_LIFE = 24 * 60 * 60  # RFC 8292, section 2


@dataclass(frozen=True)
class Reply:
    status: int | None
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""


SILENCE = Reply(None)
"""The line stays open, with nothing said, until the service closes."""
HANG_UP = Reply(None, body=b"hang up")


@dataclass
class Push:
    """One request, whatever became of it."""

    headers: Message
    body: bytes
    claims: dict | None = None
    notice: dict | None = None
    status: int | None = None


class Refusal(Exception):
    def __init__(self, status, reason):
        self.reply = Reply(status, body=reason.encode())


class Device:
    """One subscription. Without a `site_key`, it holds the site to the first that it signs with."""

    def __init__(self, origin, number, site_key):
        chance = random.Random(number)
        self.path, self.origin, self.site_key = f"/push/{number}", origin, site_key
        self.endpoint = origin + self.path
        self.pushes = []
        self._key = ec.derive_private_key(chance.getrandbits(255), ec.SECP256R1())
        self._auth = chance.randbytes(16)
        self._replies = [Reply(201)]
        self._unread = SimpleQueue()

    @property
    def fields(self):
        """As /notifications/on takes them, and as a Subscription holds them."""
        keys = {"p256dh": _encoded(_point_of(self._key)), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, **keys}

    @property
    def notices(self):
        """Those that the service accepted."""
        return [push.notice for push in self.pushes if push.status == 201]

    def answer(self, *replies):
        """Each is a status or a Reply. They are given in turn, and the last from then on."""
        self._replies = [Reply(each) if isinstance(each, int) else each for each in replies]

    def next_push(self):
        """Wait for the first that this has not yet returned. It must have been well made."""
        push = self._unread.get(timeout=PATIENCE)
        assert push.notice is not None, f"refused with {push.status}"
        return push

    def take(self, push):
        try:
            push.claims = self._claims_in(push.headers.get("Authorization", ""))
            _check_the_request(push)
            push.notice = json.loads(self._decrypted(push.body))
            reply = self._replies.pop(0) if self._replies[1:] else self._replies[0]
        except Refusal as refusal:
            reply = refusal.reply
        push.status = reply.status
        self.pushes.append(push)
        self._unread.put(push)
        return reply

    def _claims_in(self, authorization):
        """RFC 8292, sections 2 to 4."""
        found = re.fullmatch(r"vapid t=(([\w-]+)\.([\w-]+))\.([\w-]+), ?k=([\w-]+)", authorization)
        if not found:
            raise Refusal(401, "no VAPID token")
        signed, header, claims, signature, key = found.groups()
        header, claims = json.loads(_decoded(header)), json.loads(_decoded(claims))
        r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        try:
            signer = _public_key(_decoded(key))
            signer.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        except InvalidSignature:
            raise Refusal(403, "bad signature") from None
        self.site_key = self.site_key or key
        for holds, reason in (
            (header["alg"] == "ES256", "wrong algorithm"),
            (key == self.site_key, "not the key that was subscribed to"),
            (claims.get("aud") == self.origin, "wrong audience"),
            (0 < claims.get("exp", 0) - time.time() <= LONGEST_TOKEN_LIFE, "bad expiry"),
            (claims.get("sub", "").startswith(("mailto:", "https://")), "no contact"),
        ):
            if not holds:
                raise Refusal(403, reason)
        return claims

    def _decrypted(self, body):
        """RFC 8291, section 3.4, in the one record that section 4 allows."""
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        both = b"WebPush: info\0" + _point_of(self._key) + sender
        material = HKDF(SHA256(), 32, self._auth, both).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        try:
            padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        except InvalidTag:
            raise Refusal(400, "not encrypted for this device") from None
        if not padded.endswith(b"\2"):
            raise Refusal(400, "not the last record")
        return padded[:-1]


def _check_the_request(push):
    """RFC 8030, section 5."""
    for name, allowed, default in (
        ("TTL", r"[0-9]+", ""),
        ("Topic", r"[A-Za-z0-9_-]{1,32}", "none"),
        ("Urgency", r"very-low|low|normal|high", "normal"),
        ("Content-Encoding", r"aes128gcm", ""),
    ):
        if not re.fullmatch(allowed, push.headers.get(name, default)):
            raise Refusal(400, f"bad {name}")
    if len(push.body) > LARGEST_BODY:
        raise Refusal(413, "too large")


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.certificate, key = self_signed(folder)
        self.devices = {}
        self.requests = []  # the path of each, even one that is no device's
        self.closing = Event()
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, key)
        self.socket = tls.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def variables(self):
        """For a site that is to send here, and nowhere else."""
        return {"CRIBBAGE_PUSH_SERVICES": self.host, "CRIBBAGE_PUSH_CA_FILE": str(self.certificate)}

    def subscribe(self, site_key=None):
        device = Device(f"https://{self.host}", len(self.devices), site_key)
        self.devices[device.path] = device
        return device


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(self.path)
        push = Push(self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0))))
        device = self.server.devices.get(self.path)
        reply = device.take(push) if device else Reply(404)
        if reply == SILENCE:
            self.server.closing.wait()
        elif reply != HANG_UP:
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(reply.body), **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
