"""The longest files of browser tests start first, so that the workers finish together."""

from pathlib import Path

HERE = Path(__file__).parent
LONGEST = "offline forms access the_frame friends checking the_look live_play whole_games learning"
FIRST = [HERE / "other_browsers", *(HERE / f"browser/test_{name}.py" for name in LONGEST.split())]


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path not in FIRST and item.path.parent not in FIRST)
