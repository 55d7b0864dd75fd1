"""A stored game: loading it, what falls due in it, and the one way that it changes."""
