"""A query that is turned into SQL once. For the ORM, that is most of what a small one costs.

It leans on the ORM's compiler, which is not public API; a test holds it equal to the ORM's answer.
"""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet
from django.db.models.query import get_related_populators

Row = TypeVar("Row")


class Compiled(Generic[Row]):
    """Decorates a function that returns a query for rows, or for a `values_list`.

    Its positional arguments may only be compared with columns. Keyword arguments may shape the
    query in any way, and it is compiled once for each shape.
    """

    def __init__(self, query: Callable[..., QuerySet[Any, Row]]) -> None:
        self.query = query
        self._fetcher = cache(self._compile)

    def __call__(self, *values: object, **shape: Hashable) -> list[Row]:
        return self._fetcher(len(values), **shape)(values)

    def _compile(self, blanks: int, /, **shape: Hashable) -> Callable[..., list[Row]]:
        queryset = self.query(*map(_Blank, range(blanks)), **shape)
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        make = _instances(compiler) if queryset.query.default_cols else tuple

        def fetch(values: Sequence[object]) -> list[Any]:
            connection = connections[DEFAULT_DB_ALIAS]
            filled: list[Any] = [
                each.filled(values, connection) if type(each) is _Blank else each
                for each in parameters
            ]
            with connection.cursor() as cursor:
                cursor.execute(sql, filled)
                rows = cursor.fetchall()
            return list(map(make, compiler.apply_converters(rows, converters)))

        return fetch


class _Blank(Expression):
    """Stands for one argument while the query is compiled."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, *_: object) -> Any:
        return "%s", [self]

    def filled(self, values: Sequence[object], connection: Any) -> object:
        value = values[self.place]
        return connection.ops.adapt_datetimefield_value(value) if type(value) is datetime else value


def _instances(compiler: Any) -> Callable[[Any], object]:
    model, places = compiler.query.model, compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    populators: Any = get_related_populators  # whose stubs are for a later Django
    relations = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

    def instance(row: Any) -> object:
        made = model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
        for relation in relations:
            relation.populate(row, made)
        return made

    return instance
