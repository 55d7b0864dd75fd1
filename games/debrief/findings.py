"""What is asked for of each game: worked out on the core that played it, and then gathered."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from games.bots.arena import Played
from games.debrief import report
from games.debrief.costs import Costs, costs_in
from games.debrief.folder import Folder
from games.debrief.receipts import as_logged, receipt_of


@dataclass(frozen=True, slots=True)
class Findings:
    pair: int
    game: int
    receipt: str | None
    costs: Costs | None


def findings_of(played: Played, *, receipt: bool, review: bool) -> Findings:
    game = as_logged(played)
    return Findings(
        played.pair,
        played.game,
        receipt=json.dumps(receipt_of(played, game)) + "\n" if receipt else None,
        costs=costs_in(played, game) if review else None,
    )


class Debrief:
    """`save` names the folder for receipts, if they are wanted."""

    def __init__(self, pairs: int, save: str | None, *, review: bool) -> None:
        self.study = partial(findings_of, receipt=save is not None, review=review)
        self._folder = None if save is None else Folder(save, pairs)
        self._costs = Costs() if review else None

    def gather(self, games: Iterable[Findings]) -> None:
        for found in games:
            if self._folder and found.receipt:
                self._folder.save(found.pair, found.game, found.receipt)
            if self._costs and found.costs:
                self._costs += found.costs

    def as_json(self) -> dict[str, object]:
        return {"review": report.as_json(self._costs)} if self._costs else {}

    def in_words(self, name_of_a: str) -> Iterator[str]:
        if self._folder:
            yield f"Their receipts are in {self._folder.path}."
        if self._costs:
            yield from report.in_words(name_of_a, self._costs)
