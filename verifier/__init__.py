"""Checking receipts, and auditing the scorer."""
