"""Collecting the static files in a way that mends any that are damaged."""

import filecmp
import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.files.storage import storages
from django.core.management import call_command


def collect_static_files() -> None:
    """It takes a second, so not if they and their sources are as the last collection left them."""
    stamp = settings.DATA_DIR / "static.sha256"
    if not (stamp.exists() and stamp.read_bytes() == _digest()):
        _collect()
        stamp.write_bytes(_digest())


def _digest() -> bytes:
    found = (each for finder in get_finders() for each in finder.list([]))
    sources = [Path(storage.path(name)) for name, storage in found]
    digest = hashlib.sha256(version("fifteen-two").encode())
    for path in sorted(filter(Path.is_file, [*sources, *Path(settings.STATIC_ROOT).rglob("*")])):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest().encode()


def _collect() -> None:
    """Django trusts a file that is already there, so collect afresh and take whatever differs.

    Each is put in place whole, and none is removed: other servers may be serving them.
    """
    served, fresh = Path(settings.STATIC_ROOT), settings.DATA_DIR / "static.new"
    shutil.rmtree(fresh, ignore_errors=True)
    try:
        command = collectstatic.Command()
        storage = {**settings.STORAGES["staticfiles"], "OPTIONS": {"location": fresh}}
        command.storage = storages.create_storage(storage)
        call_command(command, interactive=False, verbosity=0)
        for made in [path for path in fresh.rglob("*") if path.is_file()]:
            kept = served / made.relative_to(fresh)
            if not (kept.exists() and filecmp.cmp(made, kept, shallow=False)):
                kept.parent.mkdir(parents=True, exist_ok=True)
                made.replace(kept)
    finally:
        shutil.rmtree(fresh, ignore_errors=True)
