"""Having PostgreSQL take back the locks of a process that freezes in mid-transaction."""

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper


def limit_idle_transactions(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Set once connected: a pooler in between would refuse it as an option of the connection."""
    if connection.vendor == "postgresql":
        connection.connection.execute(
            "SELECT set_config('idle_in_transaction_session_timeout', %s, false)",
            [f"{settings.FROZEN_AFTER.total_seconds()}s"],
        )
