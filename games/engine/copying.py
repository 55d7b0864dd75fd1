"""`dataclasses.replace`, for those with slots. Replaying a log makes eight copies a move."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value: Any, /, **changes: object) -> Any:
        unfrozen, read = _layout(kind := type(value))
        copy = unfrozen(*read(value))  # A frozen one would take a call to set each field.
        for name, new in changes.items():
            setattr(copy, name, new)
        copy.__class__ = kind
        return copy


@cache
def _layout(kind: type) -> tuple[type, Callable[[Any], tuple[object, ...]]]:
    assert not hasattr(kind, "__post_init__")
    names = [field.name for field in fields(kind)]
    return make_dataclass(kind.__name__, names, slots=True), attrgetter(*names)
