"""Collecting the static files in a way that mends any that are damaged."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command


def collect_static_files() -> None:
    """Not if they and their sources are as the last collection left them.

    It takes a second, during which any other server on this data folder would have none to serve.
    """
    stamp = settings.DATA_DIR / "static.sha256"
    if not (stamp.exists() and stamp.read_bytes() == _digest()):
        # Cleared first, as Django trusts a file that is already there.
        call_command("collectstatic", clear=True, interactive=False, verbosity=0)
        stamp.write_bytes(_digest())


def _digest() -> bytes:
    found = (each for finder in get_finders() for each in finder.list([]))
    sources = [Path(storage.path(name)) for name, storage in found]
    digest = hashlib.sha256(version("fifteen-two").encode())
    for path in sorted(filter(Path.is_file, sources)):
        digest.update(bytes(path) + path.read_bytes())
    root = Path(settings.STATIC_ROOT)  # which may have been moved, with the data folder
    for path in sorted(filter(Path.is_file, root.rglob("*"))):
        digest.update(bytes(path.relative_to(root)) + path.read_bytes())
    return digest.hexdigest().encode()
