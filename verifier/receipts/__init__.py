"""From whatever someone pasted to a verdict. It needs no database."""

__all__ = ["report", "verify"]
