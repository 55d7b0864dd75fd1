from django.dispatch import Signal

renamed = Signal()
"""Sent with the `player`, once their new name is stored."""

erased = Signal()
"""Sent with the `player`, inside the transaction that forgets them."""

signed_out = Signal()
"""Sent with the `player`, once some of their browsers no longer stand for them."""

changed_a_setting = Signal()
"""Sent with the `player` and the `names` of the fields, once they are stored. Not for a name."""
