"""Every limit on what a visitor may send."""

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

LONGEST_MESSAGE = 1024  # characters; the longest real one is under 200
MESSAGES_PER_SOCKET = RateLimitItemPerSecond(100, multiples=2)
PHRASES_PER_SEAT = RateLimitItemPerSecond(3, multiples=15)

# A socket lives in one process, so its count can too.
in_process = FixedWindowRateLimiter(MemoryStorage())
