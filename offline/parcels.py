"""The files that a device needs to run our Python. Each is at an address that names its contents.

They are not static files: collecting those would read and compress 18 MB at the server's start.
"""

import hashlib
import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.templatetags.static import static
from django.urls import reverse

from offline.device.worker import ADDRESSES, ARGUMENT, ROOT

RUNTIME = Path(__file__).with_name("runtime")
WORKER = "worker.js"
MADE_ON_THE_DEVICE = ("library.zip", "site.zip")

_OURS = (
    "games/*.py", "games/bots/*.py", "games/bots/expert/**/*.py", "games/calls/*.py",
    "games/engine/**/*.py", "games/gamelog/*.py", "games/review/*.py",
    "offline/__init__.py", "offline/device/*.py",
    "study/__init__.py", "study/counter/*.py", "study/jinja2/study/counter.html",
    "study/jinja2/study/wide.html",
    "table/__init__.py", "table/scene/*.py", "table/jinja2/*/*.html",
)  # fmt: skip
_LIBRARIES = ("jinja2", "markupsafe", "segno")  # in pure Python, so the server's own will do
_ANY_GAME = "0" * 20


@dataclass(frozen=True, slots=True)
class Parcel:
    folder: str
    name: str
    size: int  # as it is sent
    read: Callable[[], bytes]
    is_gzipped: bool = False

    @property
    def address(self) -> str:
        return reverse("offline-parcel", args=[self.folder, self.name])


@cache
def parcels() -> dict[str, Parcel]:
    """By name. The first call takes a moment, so it waits until somebody asks for a copy."""
    pyodide = _from_files(sorted((RUNTIME / "pyodide").iterdir()))
    [numpy] = _from_files([*RUNTIME.glob("numpy-*.whl")])
    tables = _made("tables.zip", _zipped(_found("games/bots/expert/*.npz")))
    code = _made("code.zip", _zipped(_code()))
    given = {
        "pyodide": pyodide[0].address.removesuffix(pyodide[0].name),
        "archives": [each.address for each in (numpy, tables, code)],
    }
    module = json.dumps(static("js/offline/worker.js"))
    script = f"import {{ serve }} from {module};\nserve({json.dumps(given)});\n"
    worker = _made(WORKER, script.encode())
    return {each.name: each for each in (*pyodide, numpy, tables, code, worker)}


def addresses() -> dict[str, dict[str, str]]:
    """What `url` and `static` give, for the templates that are drawn on the device."""
    routes = {
        "count": reverse("offline-count"),
        "game": f"{reverse('offline')}?game={ARGUMENT}",
        "review": f"{reverse('offline')}?review={ARGUMENT}",
        "strategy": reverse("strategy"),
    }
    for name in ("review-summary", "receipt"):
        routes[name] = reverse(name, args=[_ANY_GAME]).replace(_ANY_GAME, ARGUMENT)
    return {"routes": routes, "static": {"icon.svg": static("icon.svg")}}


def _from_files(paths: list[Path]) -> list[Parcel]:
    """In one folder, as they find each other by name."""
    folder = _digest(b"".join(path.read_bytes() for path in paths))
    return [
        Parcel(
            folder,
            path.name.removesuffix(".gz"),
            path.stat().st_size,
            path.read_bytes,
            is_gzipped=path.suffix == ".gz",
        )
        for path in paths
    ]


def _made(name: str, contents: bytes) -> Parcel:
    return Parcel(_digest(contents), name, len(contents), partial(bytes, contents))


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:16]


def _found(*patterns: str) -> Iterator[tuple[str, bytes]]:
    for path in (path for pattern in patterns for path in ROOT.glob(pattern)):
        yield path.relative_to(ROOT).as_posix(), path.read_bytes()


def _code() -> Iterator[tuple[str, bytes]]:
    yield from _found(*_OURS)
    yield ADDRESSES, json.dumps(addresses()).encode()
    for file in (each for name in _LIBRARIES for each in metadata.files(name) or ()):
        if file.suffix == ".py" or file.name.startswith("LICENSE"):
            yield str(file), file.read_binary()


def _zipped(files: Iterator[tuple[str, bytes]]) -> bytes:
    """With no dates, so that every web process makes the same."""
    with io.BytesIO() as made:
        with ZipFile(made, "w") as archive:
            for name, contents in sorted(files):
                squeezed = ZIP_STORED if name.endswith(".npz") else ZIP_DEFLATED
                archive.writestr(ZipInfo(name), contents, squeezed)
        return made.getvalue()
