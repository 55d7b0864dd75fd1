"""Who sits where, and when a seat is taken to have been left."""

from enum import StrEnum

HOST, HOSTS_PARTNER = 0, 2
TURNS_TO_MISS = 3


class Excuse(StrEnum):
    """Why a seat's absence brings in no house bot, and can't lose it the game."""

    PAUSED = "paused"
    BOTH_LEFT = "both left"
