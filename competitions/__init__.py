"""Clubs: their members, nights, pairings and standings."""
