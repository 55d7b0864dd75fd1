"""How long players wait for this process, for the operator's metrics."""

from prometheus_client import Histogram

MOVES = Histogram(
    "cribbage_move_seconds",
    "From hearing a player's move until their new table is sent.",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 5),
)
