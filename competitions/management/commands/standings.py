from typing import Any

from django.core.management.base import CommandParser

from competitions.files import results_file
from competitions.files.spreadsheet import LARGEST, Unreadable
from competitions.ranking import Totals
from games.engine.rules import UnknownForm, form_named
from web.commands import BadInput, PlainCommand, file_contents


class Command(PlainCommand):
    help = "Rank a club's night from a CSV file: a row for each game, or for each player."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the results, or - for standard input")
        parser.add_argument("--rules", help="short or five-card, if the games were to 61")
        parser.add_argument("--encoding", help="such as cp1250, if names come out wrong")
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        contents = file_contents(options["file"], LARGEST + 1)
        try:
            form = form_named(options["rules"]) if options["rules"] else None
            decoded = results_file.decode(contents, options["encoding"])
            standings = results_file.results_in(decoded.text, form).standings
        except (UnknownForm, Unreadable) as why:
            raise BadInput(why) from None
        encoding = self.note_encoding(decoded, options["encoding"])
        if options["json"]:
            rows = [{"place": s.place, "player": s.player} | _four(s.totals) for s in standings]
            self.write_json({"standings": rows} | encoding)
            return
        width = max(len("Player"), *(len(standing.player) for standing in standings))
        self.stdout.write(f"Place  {'Player':<{width}}  Game points  Wins  Spread  Plus")
        for standing in standings:
            totals = standing.totals
            plus = "-" if totals.plus is None else totals.plus
            self.stdout.write(
                f"{standing.place:>5}  {standing.player:<{width}}  {totals.game_points:>11}  "
                f"{totals.wins:>4}  {totals.spread:>+6}  {plus:>4}"
            )


def _four(totals: Totals) -> dict[str, object]:
    return {name: getattr(totals, name) for name in ("game_points", "wins", "spread", "plus")}
