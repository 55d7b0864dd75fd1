"""A position of a two-seat game, apart from any game: set up, ranked, played on, or drilled."""
