"""A program in a seat."""
