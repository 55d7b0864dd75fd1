"""All that a device keeps, to play with no connection."""

import re
from functools import cache
from pathlib import Path
from typing import TypedDict

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django_htmx.jinja import htmx_script

from games.engine.rules import RULES
from offline.parcels import MADE_ON_THE_DEVICE, WORKER, parcels

_SHOWN = (".css", ".js", ".svg")


class Contents(TypedDict):
    files: dict[str, int]  # each address, which names its contents, and its size
    pages: list[str]  # which are the player's own, and are fetched afresh
    worker: str
    made: list[str]  # by the worker


@cache
def contents() -> Contents:
    ours, worker = Path(settings.ASSETS_DIR, "static"), parcels()[WORKER].address
    files = {each.address: each.size for each in parcels().values()}
    for path in sorted(each for each in ours.rglob("*") if each.suffix in _SHOWN):
        files[static(path.relative_to(ours).as_posix())] = path.stat().st_size
    files |= dict.fromkeys(re.findall(r'src="([^"]+)"', htmx_script()), 0)
    tables = [reverse("offline-table", args=[name]) for name in RULES]
    return Contents(
        files=files,
        pages=[*tables, *map(reverse, ("offline-count", "rules", "board", "offline"))],
        worker=worker,
        made=[worker.removesuffix(WORKER) + name for name in MADE_ON_THE_DEVICE],
    )


def megabytes() -> int:
    return round(sum(contents()["files"].values()) / 1e6)
