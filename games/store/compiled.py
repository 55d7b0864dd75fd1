"""A query that is turned into SQL once. For a table's wide rows, that is most of what one costs.

It leans on the ORM's compiler, which is not public API; a test holds it equal to the ORM's answer.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.query import get_related_populators

Row = TypeVar("Row", bound=Model)


class Compiled(Generic[Row]):
    """Decorates a function whose arguments are, in order, the only parameters of its query."""

    def __init__(self, query: Callable[..., QuerySet[Row]]) -> None:
        self.query = query
        self._fetch: Callable[[tuple[object, ...]], list[Row]] | None = None

    def __call__(self, *parameters: object) -> list[Row]:
        self._fetch = self._fetch or self._compile(parameters)
        return self._fetch(parameters)

    def _compile(self, example: tuple[object, ...]) -> Callable[[tuple[object, ...]], list[Row]]:
        queryset = self.query(*example)
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert tuple(parameters) == example
        columns = [column for column, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        names = [columns[place].target.attname for place in compiler.klass_info["select_fields"]]
        populators: Any = get_related_populators  # whose stubs are for a later Django
        relations = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

        def instance(row: Any) -> Row:
            made = queryset.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
            for relation in relations:
                relation.populate(row, made)
            return made

        def fetch(parameters: tuple[Any, ...]) -> list[Row]:
            with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
                cursor.execute(sql, parameters)
                rows = cursor.fetchall()
            return list(map(instance, compiler.apply_converters(rows, converters)))

        return fetch
