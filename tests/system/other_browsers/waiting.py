import time

PATIENCE = 30


def eventually(find, what="it", patience=PATIENCE):
    """What `find` returns, once that is true. Between two pages, a driver can only raise."""
    start = time.monotonic()
    while True:
        try:
            if found := find():
                return found
        except RuntimeError as error:
            found = error
        waited = time.monotonic() - start
        assert waited < patience, f"waited in vain for {what}: {found!r}"
        time.sleep(min(0.02 + waited / 10, 0.5))  # Each look slows the browser that it waits for.
