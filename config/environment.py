"""Reading variables. A bad value stops start-up with its name, and never prints a password."""

import os
import re
from datetime import timedelta
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

_SWITCH = dict.fromkeys(["1", "true", "yes", "on"], True) | dict.fromkeys(
    ["", "0", "false", "no", "off"], False
)
_HOST = re.compile(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+(:[0-9]{1,5})?")
_A_YEAR = 365 * 24 * 60 * 60


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str) -> bool:
    if text(name).lower() not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {text(name)!r}")
    return _SWITCH[text(name).lower()]


def count(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not (value.isascii() and value.isdecimal() and len(value) < 10):
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}")
    return int(value)


def seconds(name: str, default: float) -> timedelta:
    try:
        if 0 <= (number := float(text(name) or default)) <= _A_YEAR:
            return timedelta(seconds=number)
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must be a number of seconds, not {text(name)!r}")


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(each) for each in text(name).replace(",", " ").split()]
    except ValueError:
        example = "127.0.0.1, 10.0.0.0/8"
        raise ImproperlyConfigured(
            f"{name} must be addresses or networks, like {example}"
        ) from None


def hosts(name: str, default: str) -> list[str]:
    listed = (text(name) or default).lower().replace(",", " ").split()
    if listed == ["off"]:
        return []
    if not all(map(_HOST.fullmatch, listed)):
        example = "push.example.org, *.example.net:8443"
        raise ImproperlyConfigured(f"{name} must be off, or host names like {example}")
    return listed


def contact(name: str) -> str:
    if not re.fullmatch(r"|mailto:\S+@\S+|https://\S+", text(name)):
        raise ImproperlyConfigured(f"{name} must look like mailto:you@example.org")
    return text(name)


def file(name: str) -> str:
    if text(name) and not Path(text(name)).is_file():
        raise ImproperlyConfigured(f"{name} must be a file, and {text(name)} is not one")
    return text(name)


def require(*names: str, by: str) -> None:
    for name in names:
        if not text(name):
            raise ImproperlyConfigured(f"{name} must be set, as {by} is")


def postgresql(name: str) -> dict[str, Any]:
    url = _url(name, ("postgresql", "postgres"), "postgresql://user:password@host/database")
    return dict(environ.Env.db_url_config(url)) if url else {}


def redis(name: str) -> str:
    return _url(name, ("redis", "rediss"), "redis://host:6379/0")


def _url(name: str, schemes: tuple[str, ...], example: str) -> str:
    try:
        parts = urlsplit(text(name))
        if not text(name) or (parts.scheme in schemes and parts.port != 0):
            return text(name)
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like {example}")
