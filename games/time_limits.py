"""The lengths of time that the formats are made with, and that talk is kept for."""

from datetime import timedelta

TURN_CLOCK = timedelta(seconds=45)
HURRY_AFTER = timedelta(minutes=3)
SEEDS_WITHIN = timedelta(seconds=20)
UNJOINED_ROOM_LASTS = timedelta(days=1)
SLOW_GAME_LASTS = timedelta(days=30)
IDLE_GAME_LASTS = timedelta(days=14)
UNDEALT_GAME_LASTS = timedelta(days=14)
DESERTED_GAME_LASTS = timedelta(minutes=10)
WARNING_BEFORE_EXPIRY = timedelta(days=3)
TALK_KEPT = timedelta(days=30)
