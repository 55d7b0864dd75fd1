"""Every limit on clubs. docs/limits.md states them."""

from limits import RateLimitItemPerDay as PerDay
from limits import RateLimitItemPerHour as PerHour
from limits import RateLimitItemPerMinute as PerMinute

MEMBERS_PER_CLUB = 200
CLUBS_PER_PLAYER = 20
PLAYERS_PER_NIGHT = 100
MOST_ROUNDS = 24
NIGHTS_PER_SEASON = 200

CLUBS_PER_VISITOR = PerDay(10, namespace="clubs")
CLUBS_PER_ADDRESS = PerDay(100, namespace="clubs")
NIGHTS_PER_CLUB = PerHour(100, namespace="nights")  # seasons and uploads too
REMARKS_PER_MEMBER = PerMinute(12, namespace="club-talk")
