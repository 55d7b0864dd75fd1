"""Loading a game from the database, and the one way that it changes there."""
