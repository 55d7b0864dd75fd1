"""What bot A gives away, by the measure of a player's review."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nlargest
from typing import Self

from games.bots.arena import Played
from games.bots.observation import Observation, observe
from games.bots.seat import random_value
from games.gamelog.entries import move_in
from games.gamelog.state import GameState
from games.review.hands import each_choice, each_state
from games.review.verdicts import Verdict, judge

WORST_KEPT = 5


@dataclass(frozen=True, slots=True)
class Decision:
    pair: int
    game: int
    hand: int
    seen: Observation
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Costs:
    hands: int = 0  # one for each seat that A held in each deal
    discards: float = 0.0  # points, in all
    pegging: float = 0.0
    worst: tuple[Decision, ...] = ()  # the costliest first

    def __add__(self, later: Self) -> "Costs":
        return Costs(
            self.hands + later.hands,
            self.discards + later.discards,
            self.pegging + later.pegging,
            _worst_of([*self.worst, *later.worst]),
        )


def costs_in(played: Played, game: GameState) -> Costs:
    made = list(_decisions(played, game))
    discards = [each.verdict.points_lost for each in made if each.seen.decision == "discard"]
    pegging = [each.verdict.points_lost for each in made if each.seen.decision == "play"]
    return Costs(len(discards), sum(discards), sum(pegging), _worst_of(made))


def _decisions(played: Played, game: GameState) -> Iterator[Decision]:
    for hand in game.hands:
        moves = [move_in(entry) for entry in hand.moves]
        for _, view, chosen in each_choice(each_state(hand.as_dealt, moves), moves):
            if view.seat in played.seats_of_a:
                seen = observe(view, random_value(view, hand.seed, hand.mix))
                if verdict := judge(seen, chosen):
                    yield Decision(played.pair, played.game, hand.number, seen, verdict)


def _worst_of(made: Iterable[Decision]) -> tuple[Decision, ...]:
    costly = (each for each in made if each.verdict.is_mistake and each.verdict.points_lost)
    return tuple(nlargest(WORST_KEPT, costly, key=lambda each: each.verdict.points_lost))
