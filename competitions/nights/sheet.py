"""A night with its entrants and pairings, loaded together."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Q

from competitions import ranking
from competitions.models import Entrant, Member, Night, Pairing, Season, Stage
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
    entrants: list[Entrant]  # by name; of a pair, only the first
    pairings: list[Pairing]  # in order of play
    by_pegs: bool = False

    @property
    def everyone(self) -> list[Entrant]:
        return [person for each in self.entrants for person in each.people]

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
    def has_only_totals(self) -> bool:
        return not self.games and any(each.given for each in self.entrants)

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
        night = self.night
        added = ranking.add_up(self.outcomes, night.form.target)
        has_games_to_come = night.stage != Stage.OVER and not night.is_a_knockout
        return {
            each: added.get(each, each.given_totals)
            for each in self.entrants
            if each in added or each.given or (each.is_in and has_games_to_come)
        }

    @property
    def standings(self) -> list[Standing[Entrant]]:
        return self.ranked(self.totals, by_pegs=self.by_pegs)

    def ranked(self, totals: dict[Entrant, Totals], *, by_pegs: bool) -> list[Standing[Entrant]]:
        """By game points after all, if anyone's pegs weren't kept."""
        if by_pegs and ranking.have_pegs(totals):
            return ranking.rank_by_pegs(totals)
        given = {each: Given.from_json(each.given) for each in self.entrants if each.given}
        return ranking.rank(totals, self.outcomes + ranking.ties_settled(given))

    def entrant_for(self, member: Member) -> Entrant | None:
        """Their own, or their pair's."""
        return next((each for each in self.entrants if member in each.members), None)

    def person(self, member: Member) -> Entrant | None:
        return next((each for each in self.everyone if each.member_id == member.pk), None)

    def add(self, boards: Iterable[Board], **kind: bool) -> None:
        by_id = {entrant.pk: entrant for entrant in self.entrants}
        self.pairings += Pairing.objects.bulk_create(
            Pairing(
                night=self.night,
                round=each.round,
                board=each.number,
                first=by_id[each.first],
                second=None if each.second is None else by_id[each.second],
                **kind,
            )
            for each in boards
        )
        self.pairings.sort(key=attrgetter("is_playoff", "is_consolation", "round", "board"))

    def drop(self, pairings: list[Pairing]) -> None:
        if dropped := {each.pk for each in pairings}:
            Pairing.objects.filter(pk__in=dropped).delete()
            self.pairings = [each for each in self.pairings if each.pk not in dropped]


def sheet_of(night: Night) -> Sheet:
    """In three queries."""
    # Pairings first: one that is made between the two queries may be for a new entrant.
    found = list(night.pairings.all())
    everyone = night.entrants.select_related("member__player").in_bulk()
    # One that has lost an entrant has been deleted since.
    pairings = [each for each in found if {each.first_id, each.second_id} <= {None, *everyone}]
    for pairing in pairings:
        pairing.first = everyone[pairing.first_id]
        pairing.second = everyone[pairing.second_id] if pairing.second_id else None
    for entrant in everyone.values():
        entrant.partner = everyone.get(entrant.partner_id or 0)
    seconds = {each.partner for each in everyone.values()}
    entrants = [each for each in everyone.values() if each not in seconds]
    entrants.sort(key=lambda each: alphabetical(each.member.name))
    # One that is in no season is ranked as the club's latest is.
    seasons = Season.objects.filter(
        Q(pk=night.season_id) if night.season_id else Q(club=night.club_id)
    )
    return Sheet(night, entrants, pairings, bool(seasons.values_list("by_pegs", flat=True).first()))
