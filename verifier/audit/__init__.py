"""The audit of the scorer, and of the day's games."""
