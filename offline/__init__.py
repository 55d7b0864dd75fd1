"""Playing the computer with no connection.

The project's own Python runs in the browser, under Pyodide, so there is one engine, one set of bots
and one table.

- `device/` is the Python that runs there. It stands where the socket and the database do.
- `parcels.py` has the files that it needs, and `copy.py` lists all that a device keeps.
- `replaying.py` checks a finished game that a device sends, and `receiving.py` stores it.
- `runtime/` is Pyodide and NumPy, as `make vendor` brings them in.

static/js/offline/ has the other half: keeping the copy, the worker, and the games in IndexedDB.
"""
