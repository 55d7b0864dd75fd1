"""Every limit on offline play. docs/hosting/limits.md states them."""

from limits import RateLimitItemPerMinute as PerMinute

LARGEST_GAME = 100_000  # bytes
MOST_ENTRIES = 1500  # The longest games, of four Easy players, have about 450.

GAMES_SENT_PER_VISITOR = PerMinute(60, multiples=10, namespace="offline-games")
GAMES_SENT_PER_ADDRESS = PerMinute(120, multiples=10, namespace="offline-games")
PARCELS_PER_ADDRESS = PerMinute(300, multiples=10, namespace="offline-parcels")  # A copy is nine.
