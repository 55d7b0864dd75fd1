"""The one thread on which a process's sockets and its sweeper use the database."""

from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import Error, connection

Given = ParamSpec("Given")
Answer = TypeVar("Answer")


def in_db(work: Callable[Given, Answer]) -> Callable[Given, Coroutine[Any, Any, Answer]]:
    """Like `database_sync_to_async`, but the thread keeps its connection until one fails.

    Borrowing and testing one for every call cost a tenth of a move. The sweeper is on this thread
    every second, and so is usually the one to find that the database has restarted.
    """

    def run(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()
            raise

    return sync_to_async(run)
