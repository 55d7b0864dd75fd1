"""A player's own page: statistics, past games, downloads, and deleting it all."""
