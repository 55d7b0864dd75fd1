"""A season's dates and standings."""
