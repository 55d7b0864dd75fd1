"""A stored game once it is loaded, and all that follows from it with no query."""
