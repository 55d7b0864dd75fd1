"""Writing a private file whole or not at all, with nothing left behind by a killed process."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path
from typing import BinaryIO

_OWNER_ONLY = 0o600


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The draft has no name until it is whole, so the system deletes it if this process dies.

    Only Linux has such files, and not on every disk. Elsewhere the next run deletes the draft.
    """
    for left in path.parent.glob(f".{escape(path.name)}.*.draft"):
        left.unlink(missing_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.draft")
    nameless = _nameless_in(path.parent)
    try:
        if nameless is None:
            draft.touch(mode=_OWNER_ONLY)
        with draft.open("wb") if nameless is None else os.fdopen(nameless, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless is not None:
                # Python follows the link to the file itself only when it is given a descriptor.
                os.link(f"/proc/self/fd/{nameless}", draft, src_dir_fd=nameless)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _nameless_in(folder: Path) -> int | None:
    try:
        return os.open(folder, os.O_TMPFILE | os.O_WRONLY, _OWNER_ONLY)
    except (AttributeError, OSError):
        return None
