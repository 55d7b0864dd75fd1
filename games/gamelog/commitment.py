"""Commit, then open: how the house and the seats fix their seeds before anyone sees another's."""

from dataclasses import dataclass, field, replace
from typing import Self

from games.engine.deal import mix_of
from games.engine.draws import sha256
from games.gamelog import errors


@dataclass(frozen=True, slots=True)
class Pledge:
    """One seat's part: nothing yet, then a hash, then the seed too."""

    seat: int
    hash: str | None = None
    seed: str | None = None


def owing(pledges: tuple[Pledge, ...]) -> set[int]:
    """The seats that have yet to commit or, once all have, yet to open."""
    return {p.seat for p in pledges if not p.hash} or {p.seat for p in pledges if not p.seed}


@dataclass(frozen=True, slots=True)
class Commitment:
    master: str = field(repr=False)
    from_hand: int = 1
    pledges: tuple[Pledge, ...] = ()  # in seat order

    @property
    def is_open(self) -> bool:
        return all(pledge.seed for pledge in self.pledges)

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(pledge.seat for pledge in self.pledges)

    @property
    def mix(self) -> str:
        return mix_of(pledge.seed or "" for pledge in self.pledges)

    def joined_by(self, seat: int) -> Self:
        return self._with(Pledge(seat))

    def commit(self, seat: int, seed_hash: str) -> Self:
        if self._pledge(seat).hash:
            raise errors.Repeated("Your seat has already committed to a seed.")
        return self._with(Pledge(seat, seed_hash))

    def recommit(self, seat: int, seed_hash: str) -> Self:
        if any(pledge.seed for pledge in self.pledges):
            raise errors.SeedsFixed
        return self._with(replace(self._pledge(seat), hash=seed_hash))

    def open(self, seat: int, seed: str) -> Self:
        pledge = self._pledge(seat)
        if pledge.seed:
            raise errors.Repeated("Your seed is already open.")
        if not all(other.hash for other in self.pledges):
            raise errors.EarlyOpening
        if sha256(seed) != pledge.hash:
            raise errors.WrongSeed
        return self._with(replace(pledge, seed=seed))

    def _pledge(self, seat: int) -> Pledge:
        if seat not in self.seats:
            raise errors.NotAllowed("Your seat has not been asked for a seed.")
        return next(pledge for pledge in self.pledges if pledge.seat == seat)

    def _with(self, pledge: Pledge) -> Self:
        by_seat = {each.seat: each for each in (*self.pledges, pledge)}
        return replace(self, pledges=tuple(by_seat[seat] for seat in sorted(by_seat)))
