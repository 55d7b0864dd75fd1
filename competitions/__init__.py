"""Clubs: their members, nights, pairings and standings.

- `clubs/` has who belongs, claims to a name, leaving and talk.
- `nights/` has a night as loaded (`sheet.py`), the one way that it changes (`changes.py`), who is
  at it, its pairings, results and playoffs. Only `seating.py`, `finishing.py` and `luck.py` work on
  its games.
- `seasons/` has a season's dates, and its standings, which are added up from each night's placings.
- `files/` reads and writes results files and workbooks, and stores uploads.
- `paper/` takes a whole night from its scorecards.
- `views/public.py` is all that anyone outside a club sees, and only once it publishes.
- `ranking.py` ranks players, `honours.py` lists their feats, `names.py` says when two names are the
  same, and `views/access.py` says who may open each page.

After any change to a night, every game whose players are free is started. A game's result is
recorded, and the next games are started, in the transaction that ends it. So a night has no
deadlines of its own, and a crash can neither lose a result nor count it twice. Open pages are then
told (`news.py`, `sockets.py`), and ask again for what they show.

A form carries `seen`, which is what it was drawn from. If that has changed since, nothing is saved,
and the sender is told what changed.
"""
