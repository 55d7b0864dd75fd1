"""The lengths of time that the formats are made with."""

from datetime import timedelta

TURN_CLOCK = timedelta(seconds=45)
SEEDS_WITHIN = timedelta(seconds=20)
IDLE_GAME_LASTS = timedelta(days=14)
DESERTED_GAME_LASTS = timedelta(minutes=10)
