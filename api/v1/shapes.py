"""The kinds of value that several routes take or give."""

from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

from games import shapes
from games.bots.levels import LEVELS
from games.engine.rules import RULES, form_named


def _a_level(name: str) -> str:
    if name.lower() not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    return name.lower()


def _one_of(*names: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "enum": list(names)})


FormName = Annotated[str, AfterValidator(lambda name: form_named(name).name), _one_of(*RULES)]
LevelName = Annotated[str, AfterValidator(_a_level), _one_of(*LEVELS)]
CardCode = Annotated[
    shapes.CardCode,
    WithJsonSchema({"type": "string", "pattern": "^[A2-9TJQK][CDHS]$"}),
]
