"""Elo ratings for games between two people. It knows a game only by its id."""
