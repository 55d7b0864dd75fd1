"""The API, and bots that play people. docs/programming/api.md says how to use them.

- `v1/` has the routes. They only translate: a move goes through `games.play.moves`, as at a table.
- `playing/` is a program in a seat: its turns, its presence, and waiting for a change.
- `bridge/` is `cribbage connect`, which runs on the author's machine, with no Django.
"""
