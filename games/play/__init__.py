"""A game in progress: moves, presence, pauses, the computer's turn, and what falls due."""
