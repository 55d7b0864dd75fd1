"""Expert as a teacher: hints, verdicts on decisions, and luck. Pure functions, like the bots."""
