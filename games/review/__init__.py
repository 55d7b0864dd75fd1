"""The computer as a teacher: hints, verdicts and luck. Pure functions, like the bots."""

__all__ = ["hands", "hints", "verdicts"]
