"""The channel layer of an embedded site."""

import time

from channels.layers import InMemoryChannelLayer

TIDY_EVERY_SECONDS = 10


class EmbeddedLayer(InMemoryChannelLayer):
    """Channels' own looks through every socket for what has expired, three times for each move."""

    _tidied_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._tidied_at > TIDY_EVERY_SECONDS:
            self._tidied_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
