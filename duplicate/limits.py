"""Every limit on playing the same cards. docs/hosting/limits.md states them."""

from datetime import timedelta

from limits import RateLimitItemPerHour as PerHour

INVITING_PER_PLAYER = PerHour(30, namespace="challenge-invitations")  # a club counts once
INVITATION_LASTS = timedelta(days=14)
GAMES_PER_NIGHT = 6
OPEN_NIGHTS_PER_CLUB = 3
MOST_LISTED = 50  # in one table, besides the reader
