"""What every JSON document from outside is checked with: messages, bots' lines and receipts."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from games.engine.cards import Card, NotationError, parse_card

CardCode = Annotated[Card, PlainValidator(parse_card)]


class Shape(BaseModel):
    """No value is converted to fit, and a field that it doesn't know is ignored."""

    model_config = ConfigDict(strict=True, frozen=True)


def first_fault(invalid: ValidationError) -> tuple[str, NotationError | None]:
    """The name of the first field that is wrong, if any is, and why if it is not a card."""
    error = invalid.errors(include_input=False, include_url=False)[0]
    names = [step for step in error["loc"] if isinstance(step, str)]
    cause = error.get("ctx", {}).get("error")
    return names[-1] if names else "", cause if isinstance(cause, NotationError) else None
