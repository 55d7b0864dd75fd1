"""What a game leaves to its players, and every feature may read: lists, tallies and ratings."""
