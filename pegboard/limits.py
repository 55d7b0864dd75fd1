"""Every limit on the pegboard. docs/hosting/limits.md states them."""

from limits import RateLimitItemPerMinute as PerMinute

LONGEST_NAME = 60  # of a side, which may be two partners
RESULTS_PER_PLAYER = 20_000
UNANSWERED_SHOWN = 20

RESULTS_PER_VISITOR = PerMinute(120, multiples=10, namespace="board-results")
RESULTS_PER_ADDRESS = PerMinute(600, multiples=10, namespace="board-results")
