"""The folder that holds an installation's own files."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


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


def generated_secret(folder: Path) -> str:
    """The secret key in `folder`, made on first use."""
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):  # Processes that start together must agree.
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
