"""What the arena makes of a game once it is played: its receipt, and a review of bot A."""
