"""The commitments and seeds: for the panel to show, and for the browser to pin."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from games.display.scene import Scene

Rows = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Seeds:
    """Each hash and seed that is public so far, with its label."""

    pledged: Rows
    shown: Rows


def terms(scene: Scene) -> str:
    """The newest commitment, as JSON for the browser's half of commit-then-open."""
    commitment = scene.view.commitments[-1]
    pledges = [
        {"seat": pledge.seat, "hash": pledge.hash, "opened": pledge.seed is not None}
        for pledge in commitment.pledges
    ]
    return json.dumps(
        {
            "fromHand": commitment.from_hand,
            "round": scene.view.seed_round,
            "house": commitment.house_hash,
            "pledges": pledges,
        }
    )


def seeds(scene: Scene) -> Seeds:
    view = scene.view
    pledged: list[tuple[str, str | None]] = []
    for commitment in view.commitments:
        pledged.append(("The house’s commitment", commitment.house_hash))
        pledged.append(("The house’s seed", commitment.master))
        for pledge in commitment.pledges:
            kind = "seed" if pledge.seed else "commitment"
            pledged.append((f"{scene.whose(pledge.seat)} {kind}", pledge.seed or pledge.hash))
    shown = [("The cut", view.cut_seed), *((f"Hand {h.number}", h.seed) for h in view.hands)]
    return Seeds(_known(pledged), _known(shown))


def _known(rows: Iterable[tuple[str, str | None]]) -> Rows:
    return tuple((label, value) for label, value in rows if value)
