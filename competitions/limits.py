"""Every limit on clubs. docs/hosting/limits.md states them."""

from limits import RateLimitItemPerDay as PerDay
from limits import RateLimitItemPerHour as PerHour
from limits import RateLimitItemPerMinute as PerMinute

MEMBERS_PER_CLUB = 200
CLAIMS_PER_CLUB = 200
CLUBS_PER_PLAYER = 20
PLAYERS_PER_NIGHT = 100
MOST_ROUNDS = 24
NIGHTS_PER_SEASON = 200
OPEN_NIGHTS_PER_CLUB = 12
EARLIEST_YEAR = 1950
NIGHTS_PER_FILE = 200
UPLOADED_NIGHTS_PER_DATE = 12  # in one file, as each is compared with all that date's
ROWS_PER_FILE = 50_000

CLUBS_PER_VISITOR = PerDay(10, namespace="clubs")
CLUBS_PER_ADDRESS = PerDay(100, namespace="clubs")
JOINS_PER_PLAYER = PerDay(30, namespace="club-joins")
# Room for a full night on one hall's line, and too few to fill a club.
JOINS_PER_CLUB_AND_ADDRESS = PerDay(150, namespace="club-joins")
NIGHTS_PER_CLUB = PerHour(100, namespace="nights")  # and seasons
FILES_READ_PER_ADDRESS = PerMinute(600, multiples=10, namespace="uploads")
WORKBOOKS_PER_ADDRESS = PerMinute(10, namespace="workbooks")
# In all clubs together. A season of 30 nights, with 24 players and nine rounds, is 4,600 rows.
UPLOADED_ROWS_PER_VISITOR = PerDay(50_000, namespace="uploaded-rows")
UPLOADED_ROWS_PER_ADDRESS = PerDay(100_000, namespace="uploaded-rows")
PUBLIC_PAGES_PER_ADDRESS = PerMinute(120, namespace="public-results")
REMARKS_PER_MEMBER = PerMinute(12, namespace="club-talk")
