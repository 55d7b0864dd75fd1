"""A stored game: loading it, what falls due in it, and the one way that it changes.

Locks are taken in this order: the pulse, a game, its connections, its players' ratings by id, and a
club. SQLite locks by beginning `IMMEDIATE`. The special cases:

- A player is locked only to start a game, to seat a pair, or before a club that they start or join.
- A review is locked only to store a hand.
- The queue has a lock of its own, which is advisory on PostgreSQL. Whoever holds it locks only
  games that are waiting, and whoever holds a waiting game never asks for it.
"""
