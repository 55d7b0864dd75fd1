from django.dispatch import Signal

renamed = Signal()
"""Sent with the `player`, once their new name is stored."""

erased = Signal()
"""Sent with the `player`, inside the transaction that forgets them."""

arriving = Signal()
"""Sent with the `request`, just before a new player is stored. A receiver may raise to refuse."""

changed_a_setting = Signal()
"""Sent with the `player` and the `names` of the fields, once they are stored. Not for a name."""
