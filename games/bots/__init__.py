"""The computer's levels. Each is a pure function of an observation."""

__all__ = ["exact", "levels", "observation", "seat"]
