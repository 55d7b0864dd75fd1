"""The table's own page, a file for each part of it."""
