"""The sockets of a seat and of a watcher: what each may say, and what it is sent.

Both are Channels consumers. They are private to our own pages, and may change in any release.

A seat connects to `/g/ID/socket`, and `messages.py` has all that it may send. It receives:

- `table`, with the table and whichever other parts of the page it lacks, and a ticket;
- `refused`, with a `code` and a `reason`, followed by the true table;
- `resumed`, `said`, `pong`, and `there`, which asks for a ping;
- `busy`, every 2 s while it is kept waiting, since a page that hears nothing for 5 s reconnects.

A page that reconnects hands back its last ticket. If that connection still stands, and the game is
being played at the same version, the answer is `resumed`, and nothing is locked, rebuilt or drawn
until the game next changes. Close code 4403, or a 403 from `/g/ID/seat`, means that the seat is
gone, and the page stops trying.

A move that everyone may see travels in its broadcast, as `games.store.news` describes.

A watcher connects to `/g/ID/watch/socket`, and sends only pings. One who comes back from a crash
with no ticket is counted twice until the old row is cleared, within two minutes.
"""
