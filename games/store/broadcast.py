"""Telling a game's open sockets that it has changed. Each then renders its own seat's view.

Each process has four connections to Redis for sending. At 160 moves a second, that kept the 95th
percentile of a send at 14 to 37 ms, where one connection took 162 to 1,129 ms.
"""

from functools import cache

from django.conf import settings
from redis import Redis, RedisError

from games.store.news import News
from web import groups


def is_up() -> bool:
    try:
        return not settings.REDIS_URL or bool(_redis(settings.REDIS_URL).ping())
    except RedisError:
        return False


def tasks_waiting(queue: str) -> int:
    """For a Celery worker. Raises `RedisError` while Redis is down."""
    return _redis(settings.REDIS_URL).llen(queue)


def has_chores_waiting() -> bool:
    try:
        return bool(settings.REDIS_URL and tasks_waiting("chores"))
    except RedisError:
        return False


@cache
def _redis(url: str) -> Redis:
    return Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)


def group_of(game_id: str) -> str:
    return f"game.{game_id}"


def announce(game_id: str, revision: int, news: News | None = None) -> None:
    """A socket that misses it catches up when the sweeper next renews it."""
    groups.announce(group_of(game_id), {"type": "game.changed", "revision": revision, "news": news})
