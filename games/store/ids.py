import json
from collections.abc import Iterable
from typing import Any

from django.db.models import BigIntegerField, Func, Value


class Ids(Func):
    """For `pk__in`: hundreds of ids as one parameter, where the ORM would prepare one for each."""

    template = "(SELECT value FROM json_each(%(expressions)s))"

    def __init__(self, ids: Iterable[int]) -> None:
        super().__init__(Value(json.dumps(list(ids))), output_field=BigIntegerField())

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        template = "(SELECT json_array_elements_text(%(expressions)s::json)::bigint)"
        return self.as_sql(compiler, connection, template=template)
