import pytest

from games.bots.levels import LEVELS


@pytest.fixture(autouse=True)
def quick_par(request, monkeypatch):
    """Expert takes a second or two over a game, so Medium stands in."""
    if "expert_as_par" not in request.fixturenames:
        monkeypatch.setattr("duplicate.comparison.in_a_child", lambda _, work: work())
        monkeypatch.setattr("duplicate.comparison.EXPERT", LEVELS["medium"])


@pytest.fixture
def expert_as_par():
    """For a test that wants the real one."""
