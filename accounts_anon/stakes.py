"""What goes with a player, so that they can be told before a browser gives them up."""

from dataclasses import dataclass
from typing import Any

from django.dispatch import Signal

from accounts_anon.models import Player, RecoveryKey

asked = Signal()
"""Sent with the `player`. Each feature that keeps something of theirs returns a list of `Stake`."""


@dataclass(frozen=True, slots=True)
class Stake:
    words: str  # an item of a list, such as "12 games"
    address: str = ""  # where they can see it, or hand it over
    stops_deleting: bool = False  # Others would lose it too, so they must deal with it first.


def stakes_of(player: Player) -> list[Stake]:
    if player.pk is None:
        return []
    answers: list[tuple[Any, Any]] = asked.send(Player, player=player)
    return [stake for _, stakes in answers for stake in stakes]


@dataclass(frozen=True, slots=True)
class Leaving:
    """A browser that is about to stop being this player."""

    player: Player
    stakes: list[Stake]
    has_a_key: bool
    other_browsers: int

    @property
    def is_for_good(self) -> bool:
        return not (self.has_a_key or self.other_browsers)


def leaving(player: Player | None) -> Leaving | None:
    """None for a browser that has no player yet."""
    if player is None or player.pk is None:
        return None
    stakes = [Stake("That name, and its settings"), *stakes_of(player)]
    has_a_key = RecoveryKey.objects.filter(player=player).exists()
    return Leaving(player, stakes, has_a_key, player.browsers.count() - 1)
