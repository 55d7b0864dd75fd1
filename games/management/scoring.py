"""What `score`, `peg` and `discard` share: typed cards in, an answer out."""

from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import CommandParser

from games.engine.cards import NotationError
from games.engine.rules import RULES, STANDARD, Rules, UnknownForm, form_named
from games.positions.scoring import Scored
from web.commands import BadInput, PlainCommand, input_lines


def add_rules_option(parser: CommandParser) -> None:
    parser.add_argument(
        "--rules", type=_form, default=STANDARD, metavar="NAME", help=f"one of {', '.join(RULES)}"
    )


def _form(name: str) -> Rules:
    try:
        return form_named(name)
    except UnknownForm as why:
        raise ArgumentTypeError(why) from None


class ScoringCommand(PlainCommand):
    cards_help: str

    def score(self, text: str, options: dict[str, Any]) -> Scored:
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
            scored = self.score(" ".join(options["cards"]), options)
        except NotationError as error:
            raise BadInput(error) from None
        if options["json"]:
            self.write_json(scored.as_json())
        else:
            self.stdout.write("\n".join(filter(None, [*scored.for_people, scored.note])))

    def _answer_each_line(self, options: dict[str, Any]) -> None:
        for line in input_lines():
            try:
                self.write_json(self.score(line, options).as_json())
            except NotationError as error:
                self.write_json({"error": str(error)})
