"""Django's PostgreSQL backend, with a limit on batches and another on idle transactions."""

from collections.abc import Sized
from typing import Any
from weakref import WeakSet

from django.conf import settings
from django.db.backends.postgresql import base, operations

MOST_PARAMETERS = 2**15  # half the limit, which leaves room for the rest of the statement

_limited: WeakSet[object] = WeakSet()  # The pool lends each connection to request after request.


class DatabaseOperations(operations.DatabaseOperations):
    def bulk_batch_size(self, fields: Any, objs: Sized) -> int:
        """A prepared statement takes 65,535 parameters, which Django 5.2 doesn't allow for.

        Its bulk inserts and updates, and its deletes of related rows, all ask this.
        """
        return MOST_PARAMETERS // max(1, len(fields))


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations

    def init_connection_state(self) -> None:
        """Have PostgreSQL take back the locks of a process that freezes in mid-transaction.

        Behind a pooler the setting would reach other clients, so the pooler must see to it.
        """
        super().init_connection_state()
        if not settings.BEHIND_POOLER and self.connection not in _limited:
            self.connection.execute(
                "SELECT set_config('idle_in_transaction_session_timeout', %s, false)",
                [f"{settings.FROZEN_AFTER.total_seconds()}s"],
            )
            _limited.add(self.connection)
