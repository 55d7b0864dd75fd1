"""Cribbage itself: the rules, the bots, and the tables that people play at."""
