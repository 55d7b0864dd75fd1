from django.dispatch import Signal

renamed = Signal()
"""Sent with the `player`, once their new name is stored."""

erased = Signal()
"""Sent with the `player`, once they have asked to be forgotten, and have been."""
