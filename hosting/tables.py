"""The database's tables as its migrations have left them, which may be behind today's models."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

Migration = tuple[str, str]  # an app and a name
Table = Any  # a historical model

# A web process that paused for so long in a transaction would be taken for frozen.
_ALLOW_PAUSES = "SET LOCAL idle_in_transaction_session_timeout = 0"


def applied() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def are_known(migrations: list[Migration]) -> bool:
    return set(migrations) <= set(MigrationLoader(None).graph.nodes)


def are_whole(migrations: list[Migration]) -> bool:
    """Whether each that they depend on is among them. They must be known."""
    graph = MigrationLoader(None).graph
    return all(set(graph.forwards_plan(each)) <= set(migrations) for each in migrations)


def after(migrations: list[Migration]) -> dict[str, Table]:
    """By name."""
    state = MigrationLoader(None).graph.make_state(migrations)
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models}


@contextmanager
def frozen() -> Iterator[None]:
    """Every read sees the same moment, and holds up no writer, as `atomic` would on SQLite."""
    how = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {how}")
        try:
            _on_postgresql(_ALLOW_PAUSES)
            yield
        finally:
            cursor.execute("ROLLBACK")


@contextmanager
def made_anew(migrations: list[Migration]) -> Iterator[dict[str, Table]]:
    """Empty tables to fill, in place of all the site's own. On any error, the old ones stay."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        _on_postgresql(_ALLOW_PAUSES)
        with connection.schema_editor() as editor:
            for name in [*after(old), "django_migrations"] if (old := applied()) else []:
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})
        last_of_each_app = dict(sorted(migrations))
        MigrationExecutor(connection).migrate([*last_of_each_app.items()])
        # A row may come before the one that it refers to, and migrations leave some immediate.
        _on_postgresql("SET CONSTRAINTS ALL DEFERRED")
        yield (tables := after(migrations))
        connection.check_constraints()
        with connection.cursor() as cursor:
            for reset in connection.ops.sequence_reset_sql(no_style(), [*tables.values()]):
                cursor.execute(reset)


def _on_postgresql(sql: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(sql)
