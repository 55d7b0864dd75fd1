"""What `score` and `peg` share: typed cards in, itemised points out."""

from dataclasses import dataclass
from typing import Any

from django.core.management.base import CommandParser

from games.engine.cards import NotationError
from games.engine.items import Items, points_of
from games.engine.notation import TypedCards, read_cards
from games.management.base import BadInput, PlainCommand, input_lines


@dataclass(frozen=True, slots=True)
class Scored:
    typed: TypedCards
    items: Items
    for_people: list[str]
    note: str = ""

    def as_json(self) -> dict[str, object]:
        items = [
            {"kind": item.kind, "cards": self.typed.write(item.cards), "points": item.points}
            for item in self.items
        ]
        answer: dict[str, object] = {"total": points_of(self.items), "items": items}
        return answer | ({"note": self.note} if self.note else {})


class ScoringCommand(PlainCommand):
    cards_help: str

    def score(self, typed: TypedCards, options: dict[str, Any]) -> Scored:
        """Raises `NotationError` for cards that can't be scored."""
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "cards", nargs="+", help=f"{self.cards_help}; or - to answer each line of input in JSON"
        )
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["cards"] == ["-"]:
            self._answer_each_line(options)
            return
        try:
            scored = self.score(read_cards(" ".join(options["cards"])), options)
        except NotationError as error:
            raise BadInput(error) from None
        if options["json"]:
            self.write_json(scored.as_json())
        else:
            self.stdout.write("\n".join(filter(None, [*scored.for_people, scored.note])))

    def _answer_each_line(self, options: dict[str, Any]) -> None:
        for line in input_lines():
            try:
                self.write_json(self.score(read_cards(line), options).as_json())
            except NotationError as error:
                self.write_json({"error": str(error)})
