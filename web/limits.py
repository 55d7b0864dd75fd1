"""Every limit on what a visitor may ask. docs/hosting/limits.md states them."""

from limits import RateLimitItemPerDay as PerDay
from limits import RateLimitItemPerHour as PerHour
from limits import RateLimitItemPerMinute as PerMinute
from limits import RateLimitItemPerSecond as PerSecond

LARGEST_BODY = 2_000_000  # bytes; past the largest receipt, so that /verify can say what is wrong
LONGEST_MESSAGE = 1024  # characters; the longest real one is a remark
MESSAGES_PER_SOCKET = PerSecond(100, multiples=2)
PHRASES_PER_SEAT = PerSecond(3, multiples=15)
LONGEST_REMARK = 300  # characters
REMARKS_PER_SEAT = PerMinute(12)
HINTS_PER_SEAT = PerMinute(40)

SOCKETS_PER_PLAYER = 20
OPEN_ROOMS_PER_PLAYER = 10
WATCHERS_PER_TABLE = 50
WATCHERS_ARRIVING = PerMinute(200)  # at one table, as each has it drawn again

PLAYERS_PER_ADDRESS = PerDay(1200, namespace="players")  # room for the largest tournament's hall
# A club of 30 shares one address, and plays some 150 games in a night.
GAMES_PER_VISITOR = PerMinute(60, multiples=10, namespace="games")
GAMES_PER_ADDRESS = PerMinute(600, multiples=10, namespace="games")
ROOMS_PER_VISITOR = PerHour(30, namespace="rooms")
ROOMS_PER_ADDRESS = PerDay(600, namespace="rooms")
REMATCHES_PER_PLAYER = PerMinute(30, multiples=10, namespace="rematches")

WRONG_CODES_PER_VISITOR = PerMinute(15, multiples=10, namespace="codes")
WRONG_CODES_PER_ADDRESS = PerMinute(60, multiples=10, namespace="codes")

WRONG_KEYS_PER_VISITOR = PerMinute(10, multiples=15, namespace="keys")
WRONG_KEYS_PER_ADDRESS = PerMinute(30, multiples=15, namespace="keys")
NEW_KEYS_PER_ADDRESS = PerMinute(60, multiples=10, namespace="new-keys")  # each is a slow hash

VERIFY_PER_ADDRESS = PerMinute(60, namespace="verify")
COUNT_PER_ADDRESS = PerMinute(240, namespace="count")
REVIEW_PER_ADDRESS = PerMinute(600, namespace="review")  # a replay takes one for each step
DOWNLOADS_PER_ADDRESS = PerMinute(20, namespace="downloads")
STUDIES_WAITING = 16  # in one web process, whoever asked

WRONG_SIGN_INS_PER_ADDRESS = PerMinute(5, multiples=15, namespace="sign-in")
