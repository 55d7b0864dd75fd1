"""How a feature hears of what happens to a game, so that the shared path needn't know the feature.

games/apps.py lists the modules that listen.
"""

from django.dispatch import Signal

# Each of these four is sent with the `table`, which is locked, and which a receiver may change.
hand_dealt = Signal()
hand_counted = Signal()
game_ended = Signal()
"""Once for every game, however it ends, with the `last` entry. It follows `hand_counted`."""
table_changed = Signal()
"""Just before any change is saved."""

game_reviewed = Signal()
"""Sent with the `table`, which is not locked, and its `hands`, as the last of them is stored."""

deadline_set = Signal()
"""Sent with `at` after a commit, so that this process's sweeper needn't wait for its next poll."""

each_minute = Signal()
"""Sent by the sweeper of every web process, for the routines of apps that build on this one."""
