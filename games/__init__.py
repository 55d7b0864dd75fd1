"""Cribbage itself: the rules, the bots, and the tables that people play at."""

from games import old_names

old_names.install()
