"""With prepared statements PostgreSQL takes 65,535 parameters, which Django 5.2 doesn't allow for.

Its bulk inserts and updates, and its deletes of related rows, all ask how large a batch may be.
"""

from collections.abc import Sized
from typing import Any

from django.db.backends.postgresql import base, operations

MOST_PARAMETERS = 2**15  # half the limit, which leaves room for the rest of the statement


class DatabaseOperations(operations.DatabaseOperations):
    def bulk_batch_size(self, fields: Any, objs: Sized) -> int:
        return MOST_PARAMETERS // max(1, len(fields))


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
