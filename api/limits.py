"""Every limit on the API. docs/programming/api.md states them."""

from limits import RateLimitItemPerHour as PerHour
from limits import RateLimitItemPerMinute as PerMinute

TOKENS_PER_PLAYER = 10
BOTS_PER_AUTHOR = 5
BOTS_LISTED = 50
NEW_TOKENS_PER_ADDRESS = PerHour(60, namespace="new-tokens")

READS_PER_PLAYER = PerMinute(300, namespace="api-reads")
READS_PER_ADDRESS = PerMinute(300, namespace="api-reads-at")  # with no token
PLAYS_PER_PLAYER = PerMinute(12_000, namespace="api-plays")  # in each web process

LONGEST_WAIT_SECONDS = 25.0
GAMES_A_PAGE = 100
REVIEWS_A_PAGE = 20
REVIEWS_A_FILE = 1000
NIGHTS_A_PAGE = 100
NIGHTS_OF_GAMES_A_PAGE = 10
