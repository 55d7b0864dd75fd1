"""Keeps the names of earlier releases importable. The project itself never uses them."""

import inspect
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from games.old_names.tables import MODULES, NAMES, PACKAGES, PARAMETERS


class _OldModules(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        is_old = name in MODULES or name in PACKAGES
        return ModuleSpec(name, self, is_package=name in PACKAGES) if is_old else None

    def exec_module(self, module: ModuleType) -> None:
        old, found = module.__name__, vars(module)
        if old.startswith("games.services."):
            import_module("games.old_names.services")
        if old in MODULES:
            new = vars(import_module(MODULES[old]))
            found |= {name: value for name, value in new.items() if not name.startswith("_")}
        restore(found)
        for name, value in found.items():
            for start, names in PARAMETERS.items():
                if f"{old}.{name}".startswith(start) and inspect.isfunction(value):
                    found[name] = _with_old_parameter(value, *names, old, name)


def install() -> None:
    sys.meta_path.append(_OldModules())


def restore(namespace: dict[str, Any]) -> None:
    """Put back in a module's `globals()` whatever has left it."""
    for old, new in NAMES.items():
        module, _, name = old.rpartition(".")
        if module == namespace["__name__"]:
            namespace[name] = resolve_name(new)


def _with_old_parameter(
    function: Callable[..., Any], new: str, old: str, module: str, name: str
) -> Callable[..., Any]:
    signature = inspect.signature(function)
    if new not in signature.parameters:
        return function

    @wraps(function)
    def as_released(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{new if key == old else key: each for key, each in kwargs.items()})

    parameters = [
        p.replace(name=old) if p.name == new else p for p in signature.parameters.values()
    ]
    vars(as_released)["__signature__"] = signature.replace(parameters=parameters)
    as_released.__module__, as_released.__qualname__ = module, name  # by which it is pickled
    return as_released
