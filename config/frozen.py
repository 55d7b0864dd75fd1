"""Having PostgreSQL take back the locks of a process that freezes in mid-transaction."""

from weakref import WeakSet

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper

_limited: WeakSet[object] = WeakSet()  # The pool lends each connection to request after request.


def limit_idle_transactions(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Behind a pooler the setting would reach other clients, so the pooler must see to it."""
    if connection.vendor != "postgresql" or settings.BEHIND_POOLER:
        return
    if connection.connection not in _limited:
        connection.connection.execute(
            "SELECT set_config('idle_in_transaction_session_timeout', %s, false)",
            [f"{settings.FROZEN_AFTER.total_seconds()}s"],
        )
        _limited.add(connection.connection)
