"""Where a request or a socket comes from."""

from collections.abc import Mapping
from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings

_IPV6_SUBSCRIBER = 64  # bits; the rest are theirs to vary


def visitors_address(peer: str, forwarded_for: str) -> str:
    """The nearest hop that is not a proxy of ours. Any before it are only its own word."""
    found = "unknown"
    for hop in reversed([*forwarded_for.split(","), peer]):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        address = getattr(address, "ipv4_mapped", None) or address
        bits = min(address.max_prefixlen, _IPV6_SUBSCRIBER)
        found = str(ip_network((address.packed, bits), strict=False))
        if not any(address in proxies for proxies in settings.TRUSTED_PROXIES):
            break
    return found


def address_of_socket(scope: Mapping[str, Any]) -> str:
    peer, _ = scope.get("client") or ("", 0)
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    return visitors_address(peer, forwarded.decode("latin-1"))
