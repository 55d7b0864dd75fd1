"""The busiest writes, in SQL that is put together once. The ORM would take longer than they do."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model
from django.utils import timezone

from games.models import Connection, Game, LogEntry, Seat

# As good as deleting one and adding another, since no row refers to a connection.
_SWAP = """
    UPDATE games_connection SET id = DEFAULT, seen_at = %s
    WHERE id = %s AND seat_id = %s RETURNING id
"""


def insert(row: Model) -> None:
    """Like `save` for a new row, but it doesn't learn its id."""
    into, places, fields = _insert(type(row))
    _execute(f"{into} VALUES ({places})", _values(row, fields))


def update(row: Model, columns: Sequence[str]) -> None:
    """Like `save` with `update_fields`, for a row that is locked."""
    sql, fields = _update(type(row), tuple(columns))
    _execute(sql, _values(row, fields))


def revise(game: Game, columns: Sequence[str], entry: LogEntry) -> bool:
    """Update the one and insert the other, but only if the stored game is at the revision before.

    It needs no lock or transaction around it, and on PostgreSQL it is one statement.
    """
    sql, fields = _update(Game, tuple(columns))
    sql, values = f"{sql} AND revision = %s", [*_values(game, fields), game.revision - 1]
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        into, places, fields = _insert(LogEntry)
        both = f"WITH revised AS ({sql} RETURNING 1) {into} SELECT {places} FROM revised"  # noqa: S608
        return _execute(both, values + _values(entry, fields))
    with transaction.atomic():
        if is_revised := _execute(sql, values):
            insert(entry)
    return is_revised


def swap_connection(seat: Seat, old_id: int) -> int | None:
    """The id of a new one, if the seat had the old. Nobody can see a moment with neither."""
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(_SWAP, [timezone.now(), old_id, seat.pk])
            return next((new_id for (new_id,) in cursor), None)
    with transaction.atomic():
        stood, _ = Connection.objects.filter(pk=old_id, seat=seat).delete()
        return Connection.objects.create(seat=seat).pk if stood else None


@cache
def _insert(model: type[Model]) -> tuple[str, str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    names = ", ".join(f'"{field.column}"' for field in fields)
    return f"INSERT INTO {model._meta.db_table} ({names})", ", ".join(["%s"] * len(fields)), fields


@cache
def _update(model: type[Model], columns: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [*map(model._meta.get_field, columns), model._meta.pk]
    *changes, where = (f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {model._meta.db_table} SET {', '.join(changes)} WHERE {where}"  # noqa: S608
    return sql, fields


def _values(row: Model, fields: list[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


def _execute(sql: str, values: list[Any]) -> bool:
    """Whether it wrote a row."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        return bool(cursor.rowcount)
