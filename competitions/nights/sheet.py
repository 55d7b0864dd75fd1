"""A night with its entrants and pairings, loaded together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from competitions import ranking
from competitions.models import Entrant, Member, Night, Pairing, Stage
from competitions.names import alphabetical
from competitions.nights.pairing import Round
from competitions.ranking import Given, Outcome, Standing, Totals


class Board(NamedTuple):
    """A pairing, by its entrants' ids."""

    round: int
    number: int
    first: int
    second: int | None


def boards_for(numbers: Iterable[int], rounds: list[Round]) -> list[Board]:
    return [
        Board(number, board, *pair)
        for number, pairs in zip(numbers, rounds, strict=True)
        for board, pair in enumerate(pairs, start=1)
    ]


@dataclass(slots=True)
class Sheet:
    night: Night
    entrants: list[Entrant]  # by name
    pairings: list[Pairing]  # in order of play

    @property
    def games(self) -> list[Pairing]:
        return [each for each in self.pairings if not each.is_playoff]

    @property
    def ties(self) -> list[Pairing]:
        return [each for each in self.pairings if each.is_playoff]

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.entrants if each.is_in]

    @property
    def to_play(self) -> list[Pairing]:
        """Unsettled, and waiting for somebody."""
        return [
            each for each in self.pairings if not each.settled and (each.players or each.has_begun)
        ]

    @property
    def current_round(self) -> int | None:
        return min((each.round for each in self.to_play if not each.is_playoff), default=None)

    @property
    def outcomes(self) -> list[Outcome[Entrant]]:
        return [outcome for each in self.games if (outcome := each.outcome)]

    @property
    def totals(self) -> dict[Entrant, Totals]:
        """Whoever went without playing a game has no place."""
        added, is_over = ranking.add_up(self.outcomes), self.night.stage == Stage.OVER
        return {
            each: added.get(each, each.given_totals)
            for each in self.entrants
            if each in added or each.given or (each.is_in and not is_over)
        }

    @property
    def standings(self) -> list[Standing[Entrant]]:
        given = {each: Given.from_json(each.given) for each in self.entrants if each.given}
        return ranking.rank(self.totals, self.outcomes + ranking.ties_settled(given))

    def entrant_for(self, member: Member) -> Entrant | None:
        return next((each for each in self.entrants if each.member_id == member.pk), None)

    def add(self, boards: Iterable[Board], *, is_playoff: bool = False) -> None:
        by_id = {entrant.pk: entrant for entrant in self.entrants}
        self.pairings += Pairing.objects.bulk_create(
            Pairing(
                night=self.night,
                is_playoff=is_playoff,
                round=each.round,
                board=each.number,
                first=by_id[each.first],
                second=None if each.second is None else by_id[each.second],
            )
            for each in boards
        )
        self.pairings.sort(key=lambda each: (each.is_playoff, each.round, each.board))

    def drop(self, pairings: list[Pairing]) -> None:
        if dropped := {each.pk for each in pairings}:
            Pairing.objects.filter(pk__in=dropped).delete()
            self.pairings = [each for each in self.pairings if each.pk not in dropped]


def sheet_of(night: Night) -> Sheet:
    """In two queries."""
    # Pairings first: one that is made between the two queries may be for a new entrant.
    found = list(night.pairings.all())
    everyone = night.entrants.select_related("member__player").in_bulk()
    # One that has lost an entrant has been deleted since.
    pairings = [each for each in found if {each.first_id, each.second_id} <= {None, *everyone}]
    for pairing in pairings:
        pairing.first = everyone[pairing.first_id]
        pairing.second = everyone[pairing.second_id] if pairing.second_id else None
    entrants = sorted(everyone.values(), key=lambda each: alphabetical(each.member.name))
    return Sheet(night, entrants, pairings)
