"""`cribbage` as a later release, in which the code that a device is sent has changed."""

from django.core.signals import request_started

from tests.support import seeded


def change_the_code(**_):
    from offline import parcels

    request_started.disconnect(change_the_code)
    usual = parcels.addresses
    parcels.addresses = lambda: usual() | {"release": {"is": "later"}}


if __name__ == "__main__":
    request_started.connect(change_the_code)
    seeded.main()
