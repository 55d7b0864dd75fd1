import time

PATIENCE = 30


def eventually(find, what="it", patience=PATIENCE):
    """What `find` returns, once that is true. Between two pages, a driver can only raise."""
    give_up = time.monotonic() + patience
    while True:
        try:
            if found := find():
                return found
        except RuntimeError as error:
            found = error
        assert time.monotonic() < give_up, f"waited in vain for {what}: {found!r}"
        time.sleep(0.02)
