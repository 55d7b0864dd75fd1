"""Help for players: a few short pages, at `/help`."""
