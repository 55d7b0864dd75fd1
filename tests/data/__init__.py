"""Reference data, made by an implementation that shares no code with this one.

The crib averages are Michael Schell's. `stored/` and `released/` are our own: each release's
database, and its public names.
"""

import json
from pathlib import Path

_FOLDER = Path(__file__).parent


def load(name):
    text = (_FOLDER / name).read_text(encoding="utf-8")
    return list(map(json.loads, text.splitlines())) if name.endswith("l") else json.loads(text)
