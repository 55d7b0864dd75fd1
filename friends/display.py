"""A player's regulars and invitations, as the lobby lists them."""

from dataclasses import dataclass

from friends.regulars import Regular
from games.calls.forms import kind_of_game
from games.models import Game


@dataclass(frozen=True, slots=True)
class Invited:
    game: Game
    host: str
    kind: str


def invited(game: Game) -> Invited:
    form = kind_of_game(game.rules, muggins=game.muggins, best_of=game.best_of)
    pace = f"{game.kind.timing.label or 'Live'} game"
    return Invited(game, str(game.seats.all()[0]), " · ".join(filter(None, [pace, form])))


def standing(regular: Regular) -> str:
    """
    >>> standing(Regular(1, "Ann", "", 12, 9, skunks_for=2, skunks_against=1, streak=-3))
    'You lead 12–9 · skunks 2–1 · you lost the last 3'
    """
    wins, losses, streak = regular.wins, regular.losses, regular.streak
    if not wins + losses:
        return "Neither has beaten the other yet"
    verb = "Level at" if wins == losses else "You lead" if wins > losses else "You trail"
    facts = [f"{verb} {wins}–{losses}"]
    if regular.skunks_for or regular.skunks_against:
        facts.append(f"skunks {regular.skunks_for}–{regular.skunks_against}")
    if abs(streak) > 1:
        facts.append(f"you {'won' if streak > 0 else 'lost'} the last {abs(streak)}")
    return " · ".join(facts)
