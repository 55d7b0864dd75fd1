"""The lobby's lists, a player's records and the counter."""
