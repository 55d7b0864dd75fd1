from django.dispatch import Signal

renamed = Signal()
"""Sent with the `player`, once their new name is stored."""
