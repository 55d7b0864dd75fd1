"""The folder that holds an installation's own files."""

import logging
import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

logger = logging.getLogger(__name__)


def data_dir(chosen: str) -> Path:
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("fifteen-two")
    try:
        # For its owner alone: the database holds the seeds of running games.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"CRIBBAGE_DATA_DIR: can't make the folder {folder}: {error.strerror}"
        ) from None
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"CRIBBAGE_DATA_DIR: can't write to {folder}")
    return folder


def sqlite_file(folder: Path) -> Path:
    """SQLite would take a file that has lost its contents for a new database."""
    path = folder / "fifteen-two.sqlite3"
    if path.is_file() and (size := path.stat().st_size) <= 1:  # It takes one byte for none.
        raise ImproperlyConfigured(
            f"the database {path} is empty ({size} bytes): put a backup in its place, "
            "or delete it to start a new site"
        )
    return path


def generated_secret(folder: Path) -> str:
    """The secret key in `folder`, made on first use, and again if it is garbled."""
    path = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):  # Processes that start together must agree.
            return _stored_secret(path) or keep_secret(folder, secrets.token_urlsafe(50))
    except OSError as error:
        raise ImproperlyConfigured(f"can't keep a secret key in {path}: {error.strerror}") from None


def _stored_secret(path: Path) -> str:
    key = path.read_text("utf-8", errors="replace").strip() if path.exists() else ""
    if "\N{REPLACEMENT CHARACTER}" in key or "\0" in key:
        path.replace(path.with_suffix(".garbled"))
        logger.warning("cribbage: %s was garbled, so it is made anew; staff must sign in", path)
        return ""
    return key


def keep_secret(folder: Path, key: str) -> str:
    path, draft = folder / "secret-key", folder / "secret-key.new"
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(path)  # Whole or not at all: a key that was cut short would be a weak one.
    return key
