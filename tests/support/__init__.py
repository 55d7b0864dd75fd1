"""What tests share: stored games, servers, mocks and crowds of players."""

from pathlib import Path

PROJECT = Path(__file__).parents[2]
