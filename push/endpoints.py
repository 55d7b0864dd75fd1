"""Where the site will send. An endpoint is an address that a visitor chose."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

# Narrower than a URL, so that no two parsers could disagree about its host.
_ENDPOINT = re.compile(r"https://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)+(:[0-9]{1,5})?)/[!-~]*")


def service_of(endpoint: str) -> str:
    """Its host and any port, or nothing unless it is plainly an HTTPS address.

    >>> service_of("https://web.push.apple.com/QGuQ"), service_of("https://me@example.org/")
    ('web.push.apple.com', '')
    """
    found = _ENDPOINT.fullmatch(endpoint)
    return found["host"].removesuffix(":443") if found else ""


def is_allowed(endpoint: str) -> bool:
    return any(fnmatchcase(service_of(endpoint), listed) for listed in settings.PUSH_SERVICES)
