"""How a game ended, and where that leaves its two players."""

from dataclasses import dataclass

from games.calls.speech import listed
from games.display.scene import Scene
from games.match.state import Reason, Result
from games.services.records import Tally

_SKUNKS = ("", " A skunk!", " A double skunk!")


@dataclass(frozen=True, slots=True)
class Ending:
    headline: str
    detail: str
    tally: list[tuple[str, int, str]]  # who, their wins, their skunks


def ending(scene: Scene, result: Result) -> Ending:
    tally = [
        (scene.who(seat), scene.tallies[seat].wins, _skunks(scene.tallies[seat]))
        for seat in scene.seats
        if any(each.wins for each in scene.tallies)
    ]
    return Ending(*_words(scene, result), tally)


def _words(scene: Scene, result: Result) -> tuple[str, str]:
    if result.reason is Reason.EXPIRED:
        why = "Nobody came back to it." if scene.is_full else "Nobody joined within a day."
        return "This game expired", why
    if result.winner is None:
        return "Called off", "This game ended before any card was dealt."
    headline = f"{scene.who(result.winner)} won"
    loser = scene.view.rules.after(result.winner)[0]
    if result.reason is Reason.RESIGNED:
        return headline, f"{scene.who(loser)} resigned."
    scores = scene.view.scores
    return headline, f"{scores[result.winner]} to {scores[loser]}.{_SKUNKS[result.skunks]}"


def _skunks(tally: Tally) -> str:
    kinds = ((tally.skunks, "skunk"), (tally.double_skunks, "double skunk"))
    return listed([f"{times} {kind}{'s' * (times > 1)}" for times, kind in kinds if times])
