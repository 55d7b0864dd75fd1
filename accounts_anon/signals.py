from django.dispatch import Signal

player_changed = Signal()
"""Sent with the players' `ids`, by any `save` or `update` of a row that tables show."""

erased = Signal()
"""Sent with the `player`, inside the transaction that forgets them."""
