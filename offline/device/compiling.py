"""Compiling ahead, once for each release. Only the device can, as its Python is not ours."""

import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import numpy as np

from games.bots.expert.distilled import SHIPPED
from offline.device import counter
from offline.device.worker import ROOT, templates

_NEVER_USED = {"tests", "f2py", "testing", "random", "fft", "polynomial", "include", "_pyinstaller"}


def compiled_site() -> bytes:
    """A zip of all that is in ROOT, with bytecode in place of the Python that has been loaded."""
    counter.count("cards=5h+5c+5d+js+5s+kh")
    np.load(SHIPPED).close()
    for name in templates().list_templates(filter_func=lambda name: name.startswith("table/")):
        templates().get_template(name)
    loaded = _loaded()
    with io.BytesIO() as made:
        with zipfile.ZipFile(made, "w") as archive:
            for path in filter(_is_needed, sorted(ROOT.rglob("*"))):
                name = path.relative_to(ROOT).as_posix()
                _add(archive, name, path.read_bytes(), is_loaded=str(path) in loaded)
        return made.getvalue()


def compiled_library() -> bytes:
    """The same for Python's standard library, which is a zip on the path."""
    loaded, [path] = _loaded(), (each for each in sys.path if each.endswith(".zip"))
    with io.BytesIO() as made, zipfile.ZipFile(path) as library:
        with zipfile.ZipFile(made, "w") as archive:
            for name in library.namelist():
                _add(archive, name, library.read(name), is_loaded=f"{path}/{name}" in loaded)
        return made.getvalue()


def _loaded() -> set[object]:
    return {getattr(module, "__file__", None) for module in sys.modules.values()}


def _is_needed(path: Path) -> bool:
    is_spare = path.is_relative_to(ROOT / "numpy") and not _NEVER_USED.isdisjoint(path.parts)
    return path.is_file() and not is_spare and path.suffix not in (".pyi", ".pyc", ".a")


def _add(archive: zipfile.ZipFile, name: str, contents: bytes, *, is_loaded: bool) -> None:
    if is_loaded and name.endswith(".py"):
        # A header of zeros after the magic number, as there is no source for it to be stale beside.
        code = compile(contents, name, "exec", dont_inherit=True)
        archive.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    else:
        archive.writestr(name, contents)
