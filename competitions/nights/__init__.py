"""A club night: its pairings, its results and its playoffs, at real boards or here."""
