"""A move's writes, in SQL that is put together once. The ORM would take longer than they do."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert(row: Model) -> None:
    """Like `save` for a new row, but it doesn't learn its id."""
    _execute(*_insert(type(row)), row)


def update(row: Model, columns: Sequence[str]) -> None:
    """Like `save` with `update_fields`, for a row that is locked."""
    _execute(*_update(type(row), tuple(columns)), row)


@cache
def _insert(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    names = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({places})", fields  # noqa: S608


@cache
def _update(model: type[Model], columns: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [*map(model._meta.get_field, columns), model._meta.pk]
    *changes, where = (f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {model._meta.db_table} SET {', '.join(changes)} WHERE {where}"  # noqa: S608
    return sql, fields


def _execute(sql: str, fields: list[Any], row: Model) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
