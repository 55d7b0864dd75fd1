"""Having the data folder to oneself, and saying plainly why it can't be used."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import DatabaseError
from filelock import FileLock, Timeout

from web.commands import BadInput


def the_only_server() -> FileLock:
    """Embedded servers can't hear each other's moves. The lock goes when its process does."""
    return FileLock(settings.DATA_DIR / "serve.lock", blocking=False)


@contextmanager
def plain_errors() -> Iterator[None]:
    folder = settings.DATA_DIR
    try:
        yield
    except Timeout:
        raise BadInput(
            f"another server is already running on {folder}: stop it, "
            "or give this one its own CRIBBAGE_DATA_DIR"
        ) from None
    except DatabaseError as error:
        advice = ""
        if "permission denied for schema" in str(error):  # as from PostgreSQL 15
            advice = "; the site's user must own it, as `createdb --owner` or `ALTER DATABASE` sets"
        raise BadInput(f"can't use the database: {error}{advice}") from None
    except OSError as error:
        path = error.filename2 or error.filename or folder
        raise BadInput(f"can't write to {path}: {error.strerror or error}") from None
