"""The same cards: several people play one game's deals, and are ranked by what they give away.

A `Challenge` is those deals and the computer's level. It was sent by a player, or is a day's, or
is one game of a club's `DuplicateNight`. Each player has one `Attempt` at it, which is an ordinary
game of the format `SAME_CARDS`. The sender's is the game that it was sent from.
"""
