"""The words for what the scorer found, as they are said across a table."""

__all__ = ["play", "show"]
