"""The environment's variables. A bad value stops start-up with its name, and is never printed."""

import os
from typing import Annotated
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from pydantic import BaseModel, BeforeValidator, Field, FilePath, ValidationError, field_validator
from pydantic.networks import IPvAnyNetwork

Listed = BeforeValidator(lambda text: text.lower().replace(",", " ").split())
Switch = Annotated[bool, Field(description="on or off")]
Seconds = Annotated[float, Field(ge=0, le=365 * 24 * 60 * 60, description="a number of seconds")]
Host = Annotated[str, Field(pattern=r"^(off|(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+(:[0-9]{1,5})?)$")]


class Environment(BaseModel):
    """Each description finishes the sentence "It must be"."""

    CRIBBAGE_DATA_DIR: str = ""
    CRIBBAGE_DEBUG: Switch = False
    CRIBBAGE_SECRET_KEY: str = ""
    CRIBBAGE_METRICS_TOKEN: str = ""

    DATABASE_URL: str = Field(
        "", pattern="(?i)^postgres(ql)?:", description="like postgresql://user:password@host/name"
    )
    REDIS_URL: str = Field("", pattern="(?i)^rediss?:", description="like redis://host:6379/0")
    CRIBBAGE_BEHIND_POOLER: Switch = False

    CRIBBAGE_BEHIND_TLS_PROXY: Switch = False
    CRIBBAGE_ALLOWED_HOSTS: Annotated[list[str], Listed] = []
    CRIBBAGE_TRUSTED_PROXIES: Annotated[list[IPvAnyNetwork], Listed] = Field(
        [], description="addresses or networks, like 127.0.0.1, 10.0.0.0/8"
    )

    CRIBBAGE_COVER_AFTER: Seconds = 30
    CRIBBAGE_CLAIM_AFTER: Seconds = 120
    CRIBBAGE_BUSY_ABOVE: int = Field(300, ge=0, lt=10**9, description="a whole number")

    CRIBBAGE_PUSH_SERVICES: Annotated[list[Host], Listed] = Field(
        [], description="off, or host names like push.example.org, *.example.net:8443"
    )
    CRIBBAGE_PUSH_KEY: str = ""
    CRIBBAGE_PUSH_CONTACT: str = Field(
        "", pattern=r"^(mailto:\S+@\S+|https://\S+)$", description="like mailto:you@example.org"
    )
    CRIBBAGE_PUSH_CA_FILE: FilePath | None = Field(None, description="a file that exists")

    @field_validator("DATABASE_URL", "REDIS_URL")
    @classmethod
    def has_a_usable_port(cls, url: str) -> str:
        if urlsplit(url).port == 0:  # For one that is no number, this itself raises.
            raise ValueError
        return url


def read() -> Environment:
    """A variable that is blank counts as unset."""
    given = {name: value.strip() for name, value in os.environ.items() if value.strip()}
    try:
        return Environment.model_validate(given)
    except ValidationError as invalid:
        name = str(invalid.errors()[0]["loc"][0])
        must_be = Environment.model_fields[name].description
        raise ImproperlyConfigured(f"{name} must be {must_be}") from None
