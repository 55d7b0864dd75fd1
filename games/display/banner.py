"""The strip that says who is away or that the game is paused, and what can be done about it."""

from dataclasses import dataclass

from games.display.scene import Scene
from games.match.entries import Act
from games.services.moves import Wish
from games.services.timers import TURNS_TO_MISS


@dataclass(frozen=True, slots=True)
class Banner:
    sentence: str
    buttons: tuple[tuple[str, str], ...] = ()  # what each says, and sends
    seconds: int | None = None  # to count down after the sentence
    may_be_a_reload: bool = False


def banner(scene: Scene) -> Banner | None:
    view, far = scene.view, scene.far
    if view.seat is None or view.result:
        return None
    if scene.near.missed_turns >= TURNS_TO_MISS:
        return Banner("You missed three turns, so you count as away. Touch the table to come back.")
    if view.paused and far.away:
        return Banner(f"Paused until {far.name} is back. After 14 days it expires, unrated.")
    if view.paused:
        both = (
            "You are both back. Resuming in" if scene.resumes_in else "Paused. You are both here."
        )
        return Banner(both, (("Resume", Act.RESUME),), scene.resumes_in)
    return _absence(scene) if far.claimable_in is not None else None


def _absence(scene: Scene) -> Banner:
    far = scene.far
    # Take the game comes later, so it goes first: the other button must not move for it.
    buttons: tuple[tuple[str, str], ...] = ()
    if far.claimable_in == 0:
        buttons += (("Take the game", Act.TAKE),)
    if far.waited_for:
        return Banner("Waiting, with no house bot.", (*buttons, ("Let the bot play", Wish.COVER)))
    if scene.private:
        buttons += (("Wait for them", Wish.WAIT),)
    if far.covered_in:
        return Banner(f"{far.name} is away. House bot in", buttons, far.covered_in, True)
    if far.claimable_in:
        return Banner(
            "The house bot is playing for them. You can take the game in", buttons, far.claimable_in
        )
    return Banner("The house bot is playing for them.", buttons)
