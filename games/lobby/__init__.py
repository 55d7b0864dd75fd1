"""Getting a game: the computer, rooms and their codes, the queue, and rematches."""
