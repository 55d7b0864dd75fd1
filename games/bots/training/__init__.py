"""Learning Expert's tables by self-play. Only this package needs numba."""
