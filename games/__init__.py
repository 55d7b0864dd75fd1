"""Cribbage itself: the rules, the bots, and a stored game."""
