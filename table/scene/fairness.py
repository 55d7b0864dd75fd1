"""The commitments and seeds: for the panel to show, and for the browser to pin."""

import json
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace

from games.gamelog.commitment import Pledge
from games.gamelog.state import Phase
from games.gamelog.view import CommitmentView
from games.seating import HOST
from table.scene.scene import Scene

Rows = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Panel:
    """Each hash and seed that is public so far, with its label."""

    pledged: Rows
    shown: Rows
    caveats: tuple[str, ...]
    deals: str  # as JSON, all that the badge needs to shuffle the counted hands again


def terms(scene: Scene) -> str:
    """The commitments, as JSON for the browser's half of commit-then-open."""
    view = scene.view
    has_own_seeds = not (view.solo or scene.format.repeated or scene.format.coaching.chosen_deals)
    asked = view.commitments[0] if view.phase is Phase.COMMITTING else view.proposed
    if view.phase is Phase.WAITING and scene.format.timing.seeds_apart and view.seat == HOST:
        # The empty seats have no hash, so the host's browser will commit, and not yet open.
        empty = map(Pledge, range(1, view.rules.seats))
        asked = replace(view.commitments[0], pledges=(view.commitments[0].pledges[0], *empty))
    return json.dumps(
        {
            "round": view.seed_round,
            "asked": asked and _terms(asked),
            "standing": [_terms(each) for each in view.commitments if view.hands and has_own_seeds],
        }
    )


def sources(scene: Scene) -> Hashable:
    """All that the panel is made from."""
    view = scene.view
    return scene.names, view.seat, view.commitments, len(view.hands), view.hand and view.hand.seed


def panel(scene: Scene) -> Panel:
    view = scene.view
    pledged: list[tuple[str, str | None]] = []
    for commitment in view.commitments:
        when = f", from hand {commitment.from_hand}" if len(view.commitments) > 1 else ""
        pledged.append((f"The house’s commitment{when}", commitment.house_hash))
        pledged.append((f"The house’s seed{when}", commitment.master))
        for pledge in commitment.pledges:
            whose = "The repeated" if scene.format.repeated else scene.whose(pledge.seat)
            label = f"{whose} {'seed' if pledge.seed else 'commitment'}{when}"
            pledged.append((label, pledge.seed or pledge.hash))
    shown = [
        ("The cut", view.cut_seed if view.cut else None),
        *((f"Hand {h.number}", h.seed) for h in view.hands),
    ]
    return Panel(_known(pledged), _known(shown), tuple(_caveats(scene)), _deals(scene))


def _deals(scene: Scene) -> str:
    view = scene.view
    commitments = [
        {"fromHand": each.from_hand, "master": each.master, "seeds": [p.seed for p in each.pledges]}
        for each in view.commitments
    ]
    seeds = [hand.seed for hand in view.hands if hand.seed]
    return json.dumps({"commitments": commitments, "handSeeds": seeds})


def _terms(commitment: CommitmentView) -> dict[str, object]:
    pledges = [
        {"seat": pledge.seat, "hash": pledge.hash, "opened": pledge.seed is not None}
        for pledge in commitment.pledges
    ]
    return {"fromHand": commitment.from_hand, "house": commitment.house_hash, "pledges": pledges}


def _caveats(scene: Scene) -> Iterator[str]:
    """The hands that were dealt without someone's seed."""
    commitments, dealt = scene.view.commitments, len(scene.view.hands)
    ends = [*(each.from_hand - 1 for each in commitments[1:]), dealt]
    for commitment, last in zip(commitments, ends, strict=True):
        first = commitment.from_hand
        hands = f"Hand {first} was" if first == last else f"Hands {first} to {last} were"
        for seat in {p.seat for p in commitments[0].pledges} - {p.seat for p in commitment.pledges}:
            if first <= last:
                whose, whom = scene.whose(seat, mine="your"), scene.who(seat, me="you")
                yield f"{hands} dealt without {whose} seed, so nothing is proved to {whom} there."


def _known(rows: Iterable[tuple[str, str | None]]) -> Rows:
    return tuple((label, value) for label, value in rows if value)
