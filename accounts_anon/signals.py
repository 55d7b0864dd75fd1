from django.dispatch import Signal

renamed = Signal()
"""Sent with the `player`, once their new name is stored."""

erased = Signal()
"""Sent with the `player`, once they have asked to be forgotten, and have been."""

changed_a_setting = Signal()
"""Sent with the `player` and the `names` of the fields, once they are stored. Not for a name."""
