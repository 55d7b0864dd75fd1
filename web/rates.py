"""Counting towards a rate: in Redis, for every process at once, or failing that in this one."""

import math
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

Answer = TypeVar("Answer")

in_process = FixedWindowRateLimiter(MemoryStorage())
"""Enough for whatever belongs to one seat, and safe to use on the event loop."""


def hit(rate: RateLimitItem, *who: str, cost: int = 1) -> bool:
    """Count one more, or `cost` more. False if that is too many."""
    return _shared(lambda limiter: limiter.hit(rate, *who, cost=cost))


def has_room(rate: RateLimitItem, *who: str) -> bool:
    return _shared(lambda limiter: limiter.test(rate, *who))


def forget(rate: RateLimitItem, *who: str) -> None:
    _shared(lambda limiter: limiter.clear(rate, *who))


def seconds_left(rate: RateLimitItem, *who: str) -> int:
    window = _shared(lambda limiter: limiter.get_window_stats(rate, *who))
    return max(1, math.ceil(window.reset_time - time.time()))


def _shared(ask: Callable[[FixedWindowRateLimiter], Answer]) -> Answer:
    try:
        return ask(_in_redis(settings.REDIS_URL) if settings.REDIS_URL else in_process)
    except RedisError:
        return ask(in_process)


@cache
def _in_redis(url: str) -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(RedisStorage(url, socket_timeout=1, socket_connect_timeout=1))
