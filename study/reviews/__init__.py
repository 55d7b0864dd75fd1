"""A finished game's review, and its replay."""
