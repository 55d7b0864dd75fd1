"""Plumbing with no cribbage in it: rates, downloads, database threads and slow work."""
