"""Entering a night from its paper scorecards: every game, or only each card's totals."""
